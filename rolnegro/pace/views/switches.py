"""The GM's switches: sharing the list of who is awaited, pausing, and letting an encounter go on by itself."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from rolnegro.campaigns.submitting import next_page, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.pace.actions import advancing, pausing
from rolnegro.pace.queries import shared_list, split_scenes
from rolnegro.pace.wording.awaited import word_list
from rolnegro.scenes.actions import arranging
from rolnegro.scenes.models import Scene


@require_safe
@for_gms
def share_awaited(request: HttpRequest, reader: Reader) -> HttpResponse:
    def link(scene: Scene) -> str:
        return request.build_absolute_uri(reverse("scene", args=[reader.campaign.key, scene.key]))

    prompts = shared_list(reader.campaign)
    text = word_list(reader.campaign, prompts, link) if prompts else ""
    page = {"text": text, "split": split_scenes(reader.campaign), "back": _back(request, reader)}
    return render(request, "pace/share.html", page)


@require_POST
@for_gms
def share_scene(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return _switch(request, reader, lambda sent, on: arranging.share_scene(sent, key, shared=on))


@require_POST
@for_gms
def pause_campaign(request: HttpRequest, reader: Reader) -> HttpResponse:
    return _switch(request, reader, lambda sent, on: pausing.pause_campaign(sent, paused=on))


@require_POST
@for_gms
def pause_encounter(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return _switch(request, reader, lambda sent, on: pausing.pause_encounter(sent, key, paused=on))


@require_POST
@for_gms
def set_advancing(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return _switch(request, reader, lambda sent, on: advancing.set_advancing(sent, key, advances=on))


def _switch(request: HttpRequest, reader: Reader, act: Callable[[Submission, bool], str]) -> HttpResponse:
    form = SwitchForm(request.POST)
    submit(request, reader, form, lambda sent: act(sent, form.cleaned_data["on"]))
    return go_back(request, reader, form)


def go_back(request: HttpRequest, reader: Reader, form: BaseForm) -> HttpResponse:
    """Returns to the page that a button is on, with any refusal as a message: it has no page of its own."""
    for errors in form.errors.values():
        messages.error(request, str(errors[0]))
    return redirect(_back(request, reader))


def _back(request: HttpRequest, reader: Reader) -> str:
    return next_page(request, reverse("panel", args=[reader.campaign.key]))


class SwitchForm(forms.Form):
    """A switch says which way to go, so that a stale page never turns it the wrong way."""

    on = forms.BooleanField(required=False)
