from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.roll_requests import views
from rolnegro.roll_requests.choosing import choices_in
from rolnegro.scenes.tools import SceneTool, ToolGroup

routes = Routes(
    scene=[
        path("request/", views.request_roll, name="request_roll"),
        path("results/<slug:post>/", views.request_results, name="request_results"),
        path("settle/<slug:post>/", views.settle_test, name="settle_test"),
    ]
)

TOOL = SceneTool(
    ToolGroup.ASKING,
    _("Request a roll"),
    "request_roll",
    is_offered=lambda access: access.reader.is_gm and bool(choices_in(access.reader.campaign)),
)
