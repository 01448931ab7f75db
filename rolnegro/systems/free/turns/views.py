"""The page that starts a turn list."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.encounters.views.starting import starting_page
from rolnegro.scenes.access import access_to_scene
from rolnegro.systems.free.system import with_free
from rolnegro.systems.free.turns.entrants import StartForm


@for_gms
@with_free
def new_turns(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    form = StartForm(access, posted(request))
    page = {"title": _("Start a turn list"), "verb": _("Start the first round")}
    return starting_page(request, access, form, form.send, "systems/free/turns/start.html", page)
