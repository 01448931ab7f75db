from django.urls import path
from django.utils.translation import gettext_lazy as _

from rolnegro.common.routes import Routes
from rolnegro.maps import views
from rolnegro.scenes.tools import SceneTool, ToolGroup

routes = Routes(
    scene=[
        path("map/", views.scene_map, name="scene_map"),
        path("map/blank/", views.add_blank_map, name="add_blank_map"),
        path("map/reuse/", views.reuse_map, name="reuse_map"),
        path("maps/<slug:map_key>/change/", views.change_map, name="change_map"),
        path("maps/<slug:map_key>/show/", views.show_map, name="show_map"),
        path("maps/<slug:map_key>/remove/", views.remove_map, name="remove_map"),
    ],
    post=[path("map/", views.posted_map, name="posted_map")],
)

TOOL = SceneTool(ToolGroup.OTHER, _("Map"), "scene_map", prepares=True, order=5)
