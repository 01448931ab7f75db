from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.panel import views

routes = Routes(
    campaign=[path("panel/", views.panel, name="panel")],
    encounter=[path("direct/", views.panel, name="direct_encounter")],
)
