"""Ordering, pinning and closing scenes."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rolnegro.campaigns.submitting import next_page, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.scenes.access import access_to_scene, readable_scenes
from rolnegro.scenes.actions.arranging import move_scene, pin_scene, reopen_scene
from rolnegro.scenes.ordering import group_of, scene_order

CHANGES: dict[str, Callable[[Submission, str], str]] = {
    "up": partial(move_scene, up=True),
    "down": partial(move_scene, up=False),
    "pin": partial(pin_scene, pinned=True),
    "unpin": partial(pin_scene, pinned=False),
    "reopen": reopen_scene,
}


class ChangeForm(forms.Form):
    change = forms.ChoiceField(choices=[(name, name) for name in CHANGES])


@require_safe
@for_gms
def arrange_scenes(request: HttpRequest, reader: Reader) -> HttpResponse:
    return _page(request, reader, status=200)


@require_POST
@for_gms
def arrange_scene(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access_to_scene(reader, key)
    form = ChangeForm(request.POST)
    if submit(request, reader, form, lambda sent: CHANGES[form.cleaned_data["change"]](sent, key)) is None:
        for error in form.non_field_errors() or [_("Choose what to do with the scene.")]:
            messages.error(request, str(error))
        return _page(request, reader, status=422)
    here = reverse("arrange_scenes", args=[reader.campaign.key], fragment=f"scene-{key}")
    return redirect(next_page(request, here))


def _page(request: HttpRequest, reader: Reader, status: int) -> HttpResponse:
    groups = [
        list(scenes) for _key, scenes in groupby(sorted(readable_scenes(reader), key=scene_order), group_of)
    ]
    return render(request, "scenes/arrange.html", {"groups": groups}, status=status)
