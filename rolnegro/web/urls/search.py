"""Searching a campaign, and viewing it as a character."""

from django.urls import include, path

from rolnegro.characters.views import viewing_as
from rolnegro.search import views as search

of_campaign = [
    path("search/", search.search, name="search"),
    path("view-as/", viewing_as.view_as, name="view_as"),
    path("view-as/stop/", viewing_as.stop_viewing_as, name="stop_viewing_as"),
]
urlpatterns = [path("c/<slug:campaign>/", include(of_campaign))]
