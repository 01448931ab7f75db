from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.sombra.chases import views

routes = Routes(scene=[path("chase/", views.new_chase, name="new_chase")])
