from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup
from rolnegro.systems.free.system import FREE
from rolnegro.systems.free.turns import views

routes = Routes(scene=[path("turns/", views.new_turns, name="new_turns")])

TOOL = SceneTool(ToolGroup.ACTION, _("Start a turn list"), "new_turns", FREE, order=2)
