"""Keeping the game moving."""

from django.urls import include, path

from rolnegro.notifications.views import nudge
from rolnegro.pace.views import switches
from rolnegro.scenes.views.prompts import ask_for_post

in_campaign = [
    path("panel/share/", switches.share_awaited, name="share_awaited"),
    path("panel/nudge/", nudge, name="nudge"),
    path("panel/pause/", switches.pause_campaign, name="pause_campaign"),
    path("scenes/<slug:key>/share/", switches.share_scene, name="share_scene"),
    path("scenes/<slug:key>/ask-for-post/", ask_for_post, name="ask_for_post"),
    path("fights/<slug:key>/pause/", switches.pause_encounter, name="pause_encounter"),
    path("fights/<slug:key>/advancing/", switches.set_advancing, name="set_advancing"),
]

urlpatterns = [path("c/<slug:campaign>/", include(in_campaign))]
