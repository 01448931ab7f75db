"""Starting each kind of encounter in a scene."""

from collections.abc import Callable

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.encounters.actions.fights import start_fight
from rolnegro.scenes import access
from rolnegro.scenes.access import Access
from rolnegro.scenes.links import scene_url
from rolnegro.scenes.posting import Words
from rolnegro.web.forms.fights import StartFightForm


@for_gms
def new_fight(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    seat = access.to_scene(reader, key)
    form = StartFightForm(seat, posted(request))

    def send(sent: Submission) -> str:
        return start_fight(sent, key, form.challenge(), Words(form.cleaned_data["body"]))

    page = {"title": _("Start a fight"), "verb": _("Start the fight")}
    return starting_page(request, seat, form, send, "fights/start.html", page)


def starting_page(
    request: HttpRequest,
    seat: Access,
    form: BaseForm,
    send: Callable[[Submission], str],
    template: str,
    page: dict[str, str],
) -> HttpResponse:
    context = {"scene": seat.scene, "back": scene_url(seat), **page}
    if is_preview(request):
        return render_preview(request, template, form, **context)
    if submit(request, seat.reader, form, send):
        return redirect(scene_url(seat))
    return render_form(request, template, form, **context)
