from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup
from rolnegro.systems.sombra.chases import views
from rolnegro.systems.sombra.system import SOMBRA

routes = Routes(scene=[path("chase/", views.new_chase, name="new_chase")])

TOOLS = [SceneTool(ToolGroup.ACTION, _("Start a chase"), "new_chase", SOMBRA, order=1)]
