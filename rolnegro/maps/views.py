"""The GM's page for a scene's map, and the page of the map that a post shows."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rolnegro.campaigns.submitting import next_page, posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.maps import actions
from rolnegro.maps.drawing.words import word_door
from rolnegro.maps.forms import BlankSheetForm, BoardForm, RemovalForm, ReuseForm
from rolnegro.maps.hooks import is_held
from rolnegro.maps.in_posts import find_posted_map
from rolnegro.maps.queries import maps_to_delete, present_map
from rolnegro.maps.view import MapView
from rolnegro.scenes.access import Access, access_to_scene


def _page_url(access: Access) -> str:
    return reverse("scene_map", args=[access.reader.campaign.key, access.scene.key])


@require_safe
@for_gms
def scene_map(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    if view := present_map(access):
        return _board_page(request, access, view, BoardForm(access, view))
    return _adding_page(request, access, BlankSheetForm(access), ReuseForm(access))


def _adding_page(
    request: HttpRequest, access: Access, blank: BlankSheetForm, reuse: ReuseForm
) -> HttpResponse:
    context = {"access": access, "scene": access.scene, "blank": blank, "reuse": reuse}
    context["removed"] = maps_to_delete(access.reader)
    return render_form(request, "maps/add.html", reuse if reuse.is_bound else blank, **context)


def _board_page(request: HttpRequest, access: Access, view: MapView, form: BoardForm) -> HttpResponse:
    context: dict[str, Any] = {
        "access": access,
        "scene": access.scene,
        "view": view,
        "is_held": is_held(access),
        "doors": [(door, word_door(view.layout, door)) for door in view.layout.doors],
    }
    return render_form(request, "maps/page.html", form, **context)


@require_POST
@for_gms
def add_blank_map(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    form = BlankSheetForm(access, request.POST)
    if submit(request, reader, form, form.send):
        return redirect(_page_url(access))
    return _adding_page(request, access, form, ReuseForm(access))


@require_POST
@for_gms
def reuse_map(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    form = ReuseForm(access, request.POST)
    if submit(request, reader, form, form.send):
        return redirect(_page_url(access))
    return _adding_page(request, access, BlankSheetForm(access), form)


@require_POST
@for_gms
def change_map(request: HttpRequest, reader: Reader, key: str, map_key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    view = present_map(access)
    if view is None or view.map_key != map_key:
        messages.error(request, actions.removed())
        return redirect(_page_url(access))
    form = BoardForm(access, view, request.POST)
    if submit(request, reader, form, form.send) is not None:
        return redirect(_page_url(access))
    return _board_page(request, access, view, form)


@require_POST
@for_gms
def show_map(request: HttpRequest, reader: Reader, key: str, map_key: str) -> HttpResponse:
    access, form, is_shown = access_to_scene(reader, key), forms.Form(request.POST), "shown" in request.POST
    if (
        submit(request, reader, form, lambda sent: actions.show_map(sent, key, map_key, is_shown=is_shown))
        is None
    ):
        messages.error(request, str(form.non_field_errors()[0]))
    return redirect(_page_url(access))


@for_gms
def remove_map(request: HttpRequest, reader: Reader, key: str, map_key: str) -> HttpResponse:
    access, form = access_to_scene(reader, key), RemovalForm(key, map_key, posted(request))
    if submit(request, reader, form, form.send) is not None:
        return redirect(next_page(request, _page_url(access)))
    intro = _(
        "The scene loses its map, with the tokens and what was cleared. Posts that show it still do, "
        "and you can use its picture and marks again."
    )
    page = {
        "title": _("Remove the map"),
        "verb": _("Remove the map"),
        "back": _page_url(access),
        "intro": intro,
    }
    return render_form(request, "common/form_page.html", form, **page)


@require_safe
@for_members
def posted_map(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    found = find_posted_map(reader, key)
    return render(request, "maps/posted.html", {"view": found.view, "scene": found.access.scene})
