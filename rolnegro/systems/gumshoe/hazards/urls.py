from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.gumshoe.hazards import views

routes = Routes(
    campaign=[
        path("decks/hazards/", views.hazards, name="hazards"),
        path("decks/hazards/new/", views.edit, name="new_hazard"),
        path("decks/hazards/<slug:key>/", views.edit, name="edit_hazard"),
        path("decks/hazards/<slug:key>/delete/", views.delete, name="delete_hazard"),
    ]
)
