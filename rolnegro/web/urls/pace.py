"""Keeping the game moving."""

from django.urls import include, path

from rolnegro.scenes.views.prompts import ask_for_post
from rolnegro.web.views import waiting

in_campaign = [
    path("panel/share/", waiting.share_awaited, name="share_awaited"),
    path("panel/nudge/", waiting.nudge, name="nudge"),
    path("panel/pause/", waiting.pause_campaign, name="pause_campaign"),
    path("scenes/<slug:key>/share/", waiting.share_scene, name="share_scene"),
    path("scenes/<slug:key>/ask-for-post/", ask_for_post, name="ask_for_post"),
    path("fights/<slug:key>/pause/", waiting.pause_encounter, name="pause_encounter"),
    path("fights/<slug:key>/advancing/", waiting.set_advancing, name="set_advancing"),
]

urlpatterns = [path("c/<slug:campaign>/", include(in_campaign))]
