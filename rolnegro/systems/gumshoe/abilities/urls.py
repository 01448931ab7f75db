from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.gumshoe.abilities import views

routes = Routes(
    campaign=[
        path("table/abilities/", views.abilities, name="abilities"),
        path("table/abilities/<slug:key>/", views.edit_ability, name="edit_ability"),
    ]
)
