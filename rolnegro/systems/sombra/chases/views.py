"""Starting a chase in a scene."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.encounters.views.starting import starting_page
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.sombra.chases.actions import start_chase
from rolnegro.systems.sombra.chases.forms.starting import StartChaseForm
from rolnegro.systems.sombra.fighting.gang_picking import with_new_gang


@for_gms
def new_chase(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    form = with_new_gang(request, reader, lambda data: StartChaseForm(access, data))

    def send(sent: Submission) -> str:
        data = form.cleaned_data
        return start_chase(sent, key, data["title"], form.entrants(), form.settings(), Words(data["body"]))

    page = {"title": _("Start a chase"), "verb": _("Start the chase")}
    return starting_page(request, access, form, send, "systems/sombra/chases/start.html", page)
