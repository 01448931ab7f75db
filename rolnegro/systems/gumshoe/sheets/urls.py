from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.gumshoe.sheets import views

routes = Routes(character=[path("adjust/", views.adjust_character, name="adjust_character")])
