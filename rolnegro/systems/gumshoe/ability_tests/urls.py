from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup, is_a_player_here
from rolnegro.systems.gumshoe.ability_tests import views
from rolnegro.systems.gumshoe.system import GUMSHOE

routes = Routes(
    scene=[
        path("ask/", views.ask_for_test, name="ask_for_test"),
        path("request/d6/", views.request_test, name="request_test"),
        path("roll/", views.roll_test, name="roll_test"),
        path("together/", views.team_up, name="team_up"),
        path("hazard/", views.throw_hazard, name="throw_hazard"),
        path("push/", views.spend_push, name="spend_push"),
    ]
)

TOOLS = [
    SceneTool(ToolGroup.ASKING, _("Request a roll"), "request_test", GUMSHOE),
    SceneTool(ToolGroup.ASKING, _("Test or hazard"), "ask_for_test", GUMSHOE),
    SceneTool(ToolGroup.OTHER, _("Roll a test"), "roll_test", GUMSHOE, is_a_player_here),
    SceneTool(ToolGroup.OTHER, _("Spend a Push"), "spend_push", GUMSHOE, is_a_player_here),
]
