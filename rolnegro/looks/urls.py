from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.looks import views

routes = Routes(
    campaign=[path("look/", views.look, name="campaign_look")],
    scene=[path("banner/", views.banner, name="scene_banner")],
)
