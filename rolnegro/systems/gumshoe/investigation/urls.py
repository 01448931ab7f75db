from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.gumshoe.investigation import views

routes = Routes(
    campaign=[
        path("characters/investigative/", views.who_knows, name="investigative"),
        path("characters/investigative/edit/", views.edit_ability, name="edit_investigative"),
    ]
)
