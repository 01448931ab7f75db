from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.gumshoe.moving_on import views

routes = Routes(
    campaign=[
        path("panel/story/", views.story, name="story"),
        path("panel/story/<slug:kind>/", views.move_on, name="move_on"),
        path("panel/story/<slug:key>/undo/", views.undo_milestone, name="undo_milestone"),
    ]
)
