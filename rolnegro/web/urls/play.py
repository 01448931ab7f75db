"""Scenes, posts, prompts and encounters."""

from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.generic import TemplateView

soon = TemplateView.as_view(template_name="credits.html")
in_campaign = [
    path("", soon, name="campaign"),
    path("fights/", soon, name="encounters"),
    path("panel/", soon, name="panel"),
]
urlpatterns = [
    path("", soon, name="home"),
    path("credits/", login_not_required(TemplateView.as_view(template_name="credits.html")), name="credits"),
    path("c/<slug:campaign>/", include(in_campaign)),
]
