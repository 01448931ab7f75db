"""The GM keeps the game moving: asks for a post, nudges, shares the list, pauses."""

from collections.abc import Callable

from django.contrib import messages
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rolnegro.campaigns.submitting import next_page, posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.notifications import actions
from rolnegro.scenes import access
from rolnegro.scenes.actions import arranging, owed_posts
from rolnegro.scenes.models import Scene
from rolnegro.scenes.posting import Words
from rolnegro.waiting.actions import advancing, pausing
from rolnegro.waiting.queries import owed_for_all, split_scenes
from rolnegro.web.forms.waiting import AskForPostForm, NudgeForm, SwitchForm
from rolnegro.web.views.scenes import scene_url
from rolnegro.web.wording.awaited import word_list


@for_gms
def ask_for_post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    seat = access.to_scene(reader, key)
    if seat.scene.out_of_character:
        raise Http404
    form = AskForPostForm(seat, posted(request))

    def send(sent: Submission) -> str:
        data = form.cleaned_data
        return owed_posts.ask_for_post(sent, key, data["who"], Words(data["body"]), data["hours"])

    if submit(request, reader, form, send) is not None:
        return redirect(scene_url(seat))
    page = {"title": _("Ask for a post"), "verb": _("Ask for it"), "back": scene_url(seat)}
    return render_form(request, "common/form_page.html", form, **page)


@require_safe
@for_gms
def share_awaited(request: HttpRequest, reader: Reader) -> HttpResponse:
    def link(scene: Scene) -> str:
        return request.build_absolute_uri(reverse("scene", args=[reader.campaign.key, scene.key]))

    prompts = owed_for_all(reader.campaign)
    text = word_list(reader.campaign, prompts, link) if prompts else ""
    page = {"text": text, "split": split_scenes(reader.campaign), "back": _back(request, reader)}
    return render(request, "waiting/share.html", page)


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


@require_POST
@for_gms
def nudge(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = NudgeForm(request.POST)
    if submit(request, reader, form, lambda sent: actions.nudge(sent, form.keys())) is not None:
        messages.success(request, _("The nudge is on its way."))
    return _go_back(request, reader, form)


def _switch(request: HttpRequest, reader: Reader, act: Callable[[Submission, bool], str]) -> HttpResponse:
    form = SwitchForm(request.POST)
    submit(request, reader, form, lambda sent: act(sent, form.cleaned_data["on"]))
    return _go_back(request, reader, form)


def _go_back(request: HttpRequest, reader: Reader, form: BaseForm) -> HttpResponse:
    """A button has no page of its own on which to show a refusal."""
    for errors in form.errors.values():
        messages.error(request, str(errors[0]))
    return redirect(_back(request, reader))


def _back(request: HttpRequest, reader: Reader) -> str:
    return next_page(request, reverse("panel", args=[reader.campaign.key]))
