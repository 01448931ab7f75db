from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.case.inquiry import views
from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup

routes = Routes(campaign=[path("case/unfound/", views.still_to_find, name="case_unfound")])

TOOL = SceneTool(
    ToolGroup.OTHER,
    _("Clues here"),
    "case_unfound",
    is_offered=lambda access: access.reader.is_gm and access.reader.campaign.has_case,
    is_scene_route=False,
    prepares=True,
)
