from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.sombra.catalogue import views

routes = Routes(
    campaign=[
        path("decks/sombra/<slug:section>/", views.catalogue, name="catalogue"),
        path("decks/sombra/<slug:section>/new/", views.edit, name="new_entry"),
        path("decks/sombra/<slug:section>/<slug:key>/", views.edit, name="edit_entry"),
        path("decks/sombra/<slug:section>/<slug:key>/delete/", views.delete, name="delete_entry"),
    ]
)
