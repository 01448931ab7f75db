from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.maps.marking import views

routes = Routes(
    scene=[
        path("map/marks/", views.mark_map, name="mark_map"),
        path("map/undo/", views.undo_mark, name="undo_mark"),
    ]
)
