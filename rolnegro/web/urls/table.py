"""Campaigns, members, invitations and characters."""

from django.urls import URLPattern, URLResolver, path
from django.views.generic import TemplateView

soon = TemplateView.as_view(template_name="credits.html")
urlpatterns: list[URLPattern | URLResolver] = [
    path("new/", soon, name="new_campaign"),
    path("c/<slug:campaign>/table/", soon, name="members"),
    path("c/<slug:campaign>/characters/", soon, name="characters"),
    path("c/<slug:campaign>/characters/<slug:key>/", soon, name="character"),
    path("c/<slug:campaign>/characters/<slug:key>/adjust/", soon, name="adjust_character"),
]
