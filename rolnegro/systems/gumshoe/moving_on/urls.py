from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.scenes.tools import SceneTool, ToolGroup
from rolnegro.systems.gumshoe.moving_on import views
from rolnegro.systems.gumshoe.system import GUMSHOE

routes = Routes(
    campaign=[
        path("panel/story/", views.story, name="story"),
        path("panel/story/<slug:kind>/", views.move_on, name="move_on"),
        path("panel/story/<slug:key>/undo/", views.undo_milestone, name="undo_milestone"),
    ]
)

TOOLS = [SceneTool(ToolGroup.OTHER, _("The story moves on"), "story", GUMSHOE, is_scene_route=False)]
