from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.gumshoe.foes import views

routes = Routes(
    campaign=[
        path("decks/foes/", views.bestiary, name="bestiary"),
        path("decks/foes/new/", views.edit, name="new_foe"),
        path("decks/foes/<slug:key>/", views.edit, name="edit_foe"),
        path("decks/foes/<slug:key>/delete/", views.delete, name="delete_foe"),
    ]
)
