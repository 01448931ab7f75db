from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.sombra.medicine import views

routes = Routes(scene=[path("tend/", views.tend, name="tend")])
