from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.sombra.tables import views

routes = Routes(
    campaign=[
        path("decks/sombra/tables/", views.tables, name="sombra_tables"),
        path("decks/sombra/tables/<slug:name>/", views.edit_table, name="edit_sombra_table"),
        path("decks/sombra/tables/<slug:name>/reset/", views.reset, name="reset_sombra_table"),
        path("decks/sombra/lists/<slug:kind>/", views.trait_list, name="trait_list"),
        path("decks/sombra/lists/<slug:kind>/<slug:key>/", views.trait, name="edit_trait"),
    ]
)
