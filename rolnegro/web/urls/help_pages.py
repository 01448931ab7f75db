"""The help, inside a campaign and outside any."""

from django.urls import path

from rolnegro.help import views

urlpatterns = [
    path("help/", views.index, name="help"),
    path("help/<slug:slug>/", views.topic, name="help_topic"),
    path("c/<slug:campaign>/help/", views.campaign_index, name="campaign_help"),
    path("c/<slug:campaign>/help/<slug:slug>/", views.campaign_topic, name="campaign_help_topic"),
]
