from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.help import views

routes = Routes(
    site=[path("help/", views.index, name="help"), path("help/<slug:slug>/", views.topic, name="help_topic")],
    campaign=[
        path("help/", views.campaign_index, name="campaign_help"),
        path("help/<slug:slug>/", views.campaign_topic, name="campaign_help_topic"),
    ],
)
