from django.urls import path

from rolnegro.campaign_setup import views
from rolnegro.common.routes import Routes

routes = Routes(
    site=[path("new/", views.new_campaign, name="new_campaign")],
    campaign=[path("table/settings/", views.settings, name="campaign_settings")],
)
