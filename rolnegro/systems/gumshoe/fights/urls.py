from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup
from rolnegro.systems.gumshoe.fights.views import directing, plans
from rolnegro.systems.gumshoe.system import GUMSHOE

routes = Routes(
    scene=[path("fight/", directing.new_fight, name="new_fight")],
    encounter=[
        path("killing-test/", directing.ask_killing_test, name="ask_killing_test"),
        path("plans/<slug:who>/", plans.fight_plan, name="fight_plan"),
        path("plans/<slug:who>/drop/", plans.drop_fight_plan, name="drop_fight_plan"),
    ],
)

TOOLS = [SceneTool(ToolGroup.ACTION, _("Start a fight"), "new_fight", GUMSHOE)]
