"""D6 tests, hazards and Pushes in a scene."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.roll_requests.pages import RollPage
from rolnegro.roll_requests.views import request_page, roll_page
from rolnegro.systems.gumshoe.ability_tests.forms.hazards import ThrowHazardForm
from rolnegro.systems.gumshoe.ability_tests.forms.joint_tests import JointTestForm
from rolnegro.systems.gumshoe.ability_tests.forms.plain_tests import AskForm, RollForm
from rolnegro.systems.gumshoe.ability_tests.forms.pushes import PushForm
from rolnegro.systems.gumshoe.ability_tests.forms.requests import D6RequestForm
from rolnegro.systems.gumshoe.system import GUMSHOE


@for_gms
def ask_for_test(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _(
        "For a struggle too small to need a whole fight, or any other ability. Each player chooses a spend."
    )
    page = {"title": _("Ask for a test"), "verb": _("Ask for the test"), "intro": intro, "help": "tests#test"}
    return roll_page(request, reader, key, AskForm, page)


@for_gms
def throw_hazard(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _("Everyone exposed takes the test. A miss by 1 deals its Minor card, and a worse one its Major.")
    page = {
        "title": _("Throw a hazard"),
        "verb": _("Throw the hazard"),
        "intro": intro,
        "help": "tests#hazards",
    }
    return roll_page(
        request, reader, key, ThrowHazardForm, page, "systems/gumshoe/ability_tests/throw_hazard.html"
    )


@for_members
def roll_test(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _("One die, plus the points that you spend, must reach the difficulty.")
    page = {"title": _("Roll a test"), "verb": _("Roll the die"), "intro": intro, "help": "tests#test"}
    return roll_page(request, reader, key, RollForm, page, "systems/gumshoe/ability_tests/roll_test.html")


@for_members
def team_up(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _("Nobody pays until the leader rolls, and the leader does not have to wait for anyone.")
    page = {
        "title": _("Take a test together"),
        "verb": _("Set up the test"),
        "intro": intro,
        "help": "tests#together",
    }
    return roll_page(request, reader, key, JointTestForm, page)


@for_members
def spend_push(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    intro = _("A Push buys a benefit in the story, such as a favour or an extra detail. It adds to no roll.")
    page = {"title": _("Spend a Push"), "verb": _("Spend the Push"), "intro": intro, "help": "tests#pushes"}
    return roll_page(request, reader, key, PushForm, page)


@for_gms
def request_test(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return request_page(request, reader, key, D6RequestForm, _("Request a d6 test"))


PAGES = (
    RollPage("ask_for_test", gettext_lazy("Ask for a test"), GUMSHOE),
    RollPage("throw_hazard", gettext_lazy("Hazard"), GUMSHOE),
    RollPage("roll_test", gettext_lazy("Roll now"), GUMSHOE, gm_only=False),
    RollPage("team_up", pgettext_lazy("a test", "Together"), GUMSHOE, gm_only=False),
    RollPage("spend_push", gettext_lazy("Push"), GUMSHOE, gm_only=False),
    RollPage("request_test", gettext_lazy("Group request (d6)"), GUMSHOE),
)
