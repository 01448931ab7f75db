from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup
from rolnegro.systems.sombra.gear.asking import views as asking
from rolnegro.systems.sombra.gear.handing import views as handing
from rolnegro.systems.sombra.medicine.patients import may_tend
from rolnegro.systems.sombra.system import SOMBRA

routes = Routes(
    campaign=[
        path("gear/requests/<slug:key>/answer/", asking.answer, name="answer_gear_request"),
        path("gear/requests/<slug:key>/withdraw/", asking.withdraw, name="withdraw_gear_request"),
        path("gear/requests/<slug:key>/undo/", asking.undo, name="undo_gear_request"),
        path("gear/handovers/<slug:key>/undo/", handing.undo, name="undo_handover"),
    ],
    character=[path("ask-for-gear/", asking.ask, name="ask_for_gear")],
    scene=[path("gear/", handing.move_gear, name="move_gear")],
)

TOOLS = [SceneTool(ToolGroup.OTHER, _("Hand over or pick up"), "move_gear", SOMBRA, may_tend)]
