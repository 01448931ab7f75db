from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup
from rolnegro.systems.sombra.medicine import views
from rolnegro.systems.sombra.medicine.patients import may_tend
from rolnegro.systems.sombra.system import SOMBRA

routes = Routes(scene=[path("tend/", views.tend, name="tend")])

TOOLS = [SceneTool(ToolGroup.OTHER, _("Treat or examine"), "tend", SOMBRA, may_tend)]
