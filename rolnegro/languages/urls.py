from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.languages import views

routes = Routes(
    campaign=[
        path("languages/", views.languages, name="languages"),
        path("languages/known/", views.who_knows, name="who_knows_languages"),
        path("languages/<slug:key>/rename/", views.rename, name="rename_language"),
        path("languages/<slug:key>/remove/", views.remove, name="remove_language"),
    ],
    character=[path("languages/", views.of_character, name="character_languages")],
)
