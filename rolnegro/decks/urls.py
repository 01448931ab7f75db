from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.decks import views

routes = Routes(campaign=[path("decks/", views.first_section, name="decks")])
