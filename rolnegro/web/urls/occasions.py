"""The story moves on."""

from django.urls import path

from rolnegro.systems.gumshoe.moving_on import views as occasions

in_story = [
    path("", occasions.story, name="story"),
    path("<slug:kind>/", occasions.move_on, name="move_on"),
    path("<slug:key>/undo/", occasions.undo_milestone, name="undo_milestone"),
]
