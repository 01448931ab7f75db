"""Rolling a d6 test unasked, alone or together, and spending a Push."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.roll_requests.forms import SceneRollForm
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.links import scene_url
from rolnegro.systems.gumshoe.ability_tests.forms.joint_tests import JointTestForm
from rolnegro.systems.gumshoe.ability_tests.forms.plain_tests import RollForm
from rolnegro.systems.gumshoe.ability_tests.forms.pushes import PushForm

PAGES = (
    ("roll_test", gettext_lazy("Roll now")),
    ("team_up", pgettext_lazy("a test", "Together")),
    ("spend_push", gettext_lazy("Push")),
)


@for_members
def roll_test(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _("One die, plus the points that you spend, must reach the difficulty.")
    page = {"title": _("Roll a test"), "verb": _("Roll the die"), "intro": intro, "help": "tests#test"}
    return _roll_page(request, reader, key, RollForm, page, "systems/gumshoe/ability_tests/roll_test.html")


@for_members
def team_up(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _("Nobody pays until the leader rolls, and the leader does not have to wait for anyone.")
    page = {
        "title": _("Take a test together"),
        "verb": _("Set up the test"),
        "intro": intro,
        "help": "tests#together",
    }
    return _roll_page(request, reader, key, JointTestForm, page)


@for_members
def spend_push(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _("A Push buys a benefit in the story, such as a favour or an extra detail. It adds to no roll.")
    page = {"title": _("Spend a Push"), "verb": _("Spend the Push"), "intro": intro, "help": "tests#pushes"}
    return _roll_page(request, reader, key, PushForm, page)


def _roll_page(
    request: HttpRequest,
    reader: Reader,
    scene_key: str,
    form_class: type[SceneRollForm],
    page: dict[str, str],
    template: str = "systems/gumshoe/ability_tests/roll_page.html",
) -> HttpResponse:
    """`page` has its `title`, `intro`, `verb` and `help`."""
    access = access_to_scene(reader, scene_key)
    if reader.is_spectator:
        raise Http404
    form = form_class(access, posted(request))
    context = {"back": scene_url(access), "scene": access.scene, "roll_pages": PAGES, **page}
    if is_preview(request):
        return render_preview(request, template, form, **context)
    if post := submit(request, reader, form, form.send):
        return redirect(scene_url(access, f"post-{post}"))
    return render_form(request, template, form, **context)
