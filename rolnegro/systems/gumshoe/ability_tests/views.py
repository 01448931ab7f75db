"""D6 tests, hazards and Pushes in a scene."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.roll_requests.views import request_page
from rolnegro.scenes import access
from rolnegro.scenes.links import scene_url
from rolnegro.scenes.queries import open_prompts
from rolnegro.systems.gumshoe.ability_tests.forms.hazards import ExposureForm
from rolnegro.systems.gumshoe.ability_tests.forms.joint_tests import JointTestForm
from rolnegro.systems.gumshoe.ability_tests.forms.plain_tests import AskForm, RollForm, SceneForm, SettleForm
from rolnegro.systems.gumshoe.ability_tests.forms.pushes import PushForm
from rolnegro.systems.gumshoe.ability_tests.forms.requests import D6RequestForm
from rolnegro.systems.gumshoe.system import gumshoe_rules


@for_gms
def ask_for_test(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _(
        "For a struggle too small to need a whole fight, or any other ability. Each player chooses a spend."
    )
    page = {"title": _("Ask for a test"), "verb": _("Ask for the test"), "intro": intro, "help": "tests#test"}
    return _handle(request, reader, key, AskForm, "scenes/test_page.html", page)


@for_gms
def throw_hazard(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _("Everyone exposed takes the test. A miss by 1 deals its Minor card, and a worse one its Major.")
    page = {
        "title": _("Throw a hazard"),
        "verb": _("Throw the hazard"),
        "intro": intro,
        "help": "tests#hazards",
    }
    return _handle(
        request, reader, key, ExposureForm, "systems/gumshoe/ability_tests/throw_hazard.html", page
    )


@for_members
def roll_test(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _("One die, plus the points that you spend, must reach the difficulty.")
    page = {"title": _("Roll a test"), "verb": _("Roll the die"), "intro": intro, "help": "tests#test"}
    return _handle(request, reader, key, RollForm, "systems/gumshoe/ability_tests/roll_test.html", page)


@for_members
def team_up(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _("Nobody pays until the leader rolls, and the leader does not have to wait for anyone.")
    page = {
        "title": _("Take a test together"),
        "verb": _("Set up the test"),
        "intro": intro,
        "help": "tests#together",
    }
    return _handle(request, reader, key, JointTestForm, "scenes/test_page.html", page)


@for_members
def spend_push(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _("A Push buys a benefit in the story, such as a favour or an extra detail. It adds to no roll.")
    page = {"title": _("Spend a Push"), "verb": _("Spend the Push"), "intro": intro, "help": "tests#pushes"}
    return _handle(request, reader, key, PushForm, "scenes/test_page.html", page)


@for_gms
def settle_test(request: HttpRequest, reader: Reader, key: str, post: str) -> HttpResponse:
    seat = access.to_scene(reader, key)
    get_object_or_404(seat.posts, key=post)
    owed = [prompt for prompt in open_prompts(seat) if prompt.topic == post]
    form = SettleForm(owed, gumshoe_rules(reader.campaign).house, posted(request))
    if shown := submit(request, reader, form, lambda sent: form.send(sent, key, post)):
        return redirect(scene_url(seat, f"post-{shown}"))
    page = {"title": _("Settle the test"), "verb": _("Settle the test"), "back": scene_url(seat)}
    return render_form(request, "common/form_page.html", form, **page)


def _handle(
    request: HttpRequest, reader: Reader, key: str, kind: type[SceneForm], template: str, page: dict[str, str]
) -> HttpResponse:
    seat = access.to_scene(reader, key)
    if reader.is_spectator:
        raise Http404
    form, context = kind(seat, posted(request)), {"back": scene_url(seat), "scene": seat.scene, **page}
    if is_preview(request):
        return render_preview(request, template, form, **context)
    if post := submit(request, reader, form, form.send):
        return redirect(scene_url(seat, f"post-{post}"))
    return render_form(request, template, form, **context)


@for_gms
def request_test(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = D6RequestForm(access.to_scene(reader, key), posted(request))
    return request_page(request, form, _("Request a d6 test"))
