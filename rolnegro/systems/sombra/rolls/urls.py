from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup
from rolnegro.systems.sombra.rolls import views
from rolnegro.systems.sombra.system import SOMBRA

routes = Routes(scene=[path("request/sombra/", views.request_check, name="request_check")])

TOOLS = [SceneTool(ToolGroup.ASKING, _("Request a roll"), "request_check", SOMBRA)]
