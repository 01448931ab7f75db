"""Plain d6 tests: asked for by the GM, or rolled unasked."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.scenes import access
from rolnegro.scenes.actions import ability_tests
from rolnegro.web.access import for_gms, for_members
from rolnegro.web.forms.ability_tests import AskForm, RollForm
from rolnegro.web.submitting import posted, render_form, submit
from rolnegro.web.views.scenes import scene_url


@for_gms
def ask_for_test(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    seat = access.to_scene(reader, key)
    form = AskForm(seat, posted(request))

    def send(sent: Submission) -> str:
        return ability_tests.ask_for_test(sent, key, form.cleaned_data["who"], form.test(), form.words())

    if post := submit(request, reader, form, send):
        return redirect(scene_url(seat, f"post-{post}"))
    intro = _(
        "For a struggle too small to need a whole fight, or any other ability. Each player chooses a spend."
    )
    page = {
        "title": _("Ask for a test"),
        "verb": _("Ask for the test"),
        "intro": intro,
        "back": scene_url(seat),
    }
    return render_form(request, "form_page.html", form, **page)


@for_members
def roll_test(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    seat = access.to_scene(reader, key)
    if reader.is_spectator:
        raise Http404
    form = RollForm(seat, posted(request))

    def send(sent: Submission) -> str:
        data = form.cleaned_data
        return ability_tests.roll_test(sent, key, data["who"], form.test(), data["spend"], form.words())

    if post := submit(request, reader, form, send):
        return redirect(scene_url(seat, f"post-{post}"))
    page = {"title": _("Roll a test"), "verb": _("Roll the die"), "back": scene_url(seat)}
    return render_form(request, "scenes/roll_test.html", form, **page)
