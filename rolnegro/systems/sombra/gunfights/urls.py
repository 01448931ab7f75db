from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup
from rolnegro.systems.sombra.gunfights import views
from rolnegro.systems.sombra.system import SOMBRA

routes = Routes(
    scene=[path("gunfight/", views.new_gunfight, name="new_gunfight")],
    encounter=[
        path("round/", views.resolve_round, name="resolve_round"),
        path("gang/", views.reinforcing_gang, name="reinforcing_gang"),
    ],
)

TOOLS = [SceneTool(ToolGroup.ACTION, _("Start a gunfight"), "new_gunfight", SOMBRA)]
