"""Closing a scene, once nothing is under way in it."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.encounters.actions import closing_scenes
from rolnegro.scenes import queries
from rolnegro.scenes.access import access_to_scene


@for_gms
def close_scene(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access, form = access_to_scene(reader, key), forms.Form(posted(request))
    if submit(request, reader, form, lambda sent: closing_scenes.close_scene(sent, key)) is not None:
        messages.success(request, _("“%(scene)s” is closed.") % {"scene": access.scene})
        return redirect("campaign", reader.campaign.key)
    return render_form(
        request,
        "encounters/close_scene.html",
        form,
        title=_("Close “%(scene)s”") % {"scene": access.scene},
        verb=_("Close the scene"),
        back=reverse("arrange_scenes", args=[reader.campaign.key]),
        running=access.scene.encounters.filter(ended=None).first(),
        awaited=[prompt for prompt in queries.open_prompts(access) if prompt.is_awaited],
    )
