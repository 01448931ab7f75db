from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup, is_a_player_here, is_gm
from rolnegro.systems.gumshoe.ability_tests import views
from rolnegro.systems.gumshoe.system import GUMSHOE

routes = Routes(
    scene=[
        path("roll/", views.roll_test, name="roll_test"),
        path("together/", views.team_up, name="team_up"),
        path("push/", views.spend_push, name="spend_push"),
    ]
)

TOOLS = [
    SceneTool(
        ToolGroup.OTHER,
        _("Roll a test"),
        "roll_test",
        GUMSHOE,
        lambda access: is_gm(access) or is_a_player_here(access),
    ),
    SceneTool(ToolGroup.OTHER, _("Spend a Push"), "spend_push", GUMSHOE, is_a_player_here),
]
