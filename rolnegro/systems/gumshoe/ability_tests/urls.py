from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.scenes.access import Access
from rolnegro.scenes.tools import SceneTool, ToolGroup, is_a_player_here, is_gm
from rolnegro.systems.gumshoe.ability_tests import views
from rolnegro.systems.gumshoe.ability_tests.asking import able_to_roll
from rolnegro.systems.gumshoe.system import GUMSHOE

routes = Routes(
    scene=[
        path("roll/", views.roll_test, name="roll_test"),
        path("together/", views.team_up, name="team_up"),
        path("push/", views.spend_push, name="spend_push"),
    ]
)


def _plays_someone_who_rolls(access: Access) -> bool:
    return is_a_player_here(access) and bool(able_to_roll(access))


TOOLS = [
    SceneTool(
        ToolGroup.OTHER,
        _("Roll a test"),
        "roll_test",
        GUMSHOE,
        lambda access: is_gm(access) or _plays_someone_who_rolls(access),
    ),
    SceneTool(ToolGroup.OTHER, _("Spend a Push"), "spend_push", GUMSHOE, _plays_someone_who_rolls),
]
