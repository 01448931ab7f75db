from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.sombra.rolls import views

routes = Routes(scene=[path("request/sombra/", views.request_check, name="request_check")])
