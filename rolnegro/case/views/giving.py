"""Giving or sharing an entry in a scene, and taking a delivery back."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import if_repeated, posted, render_form, submit
from rolnegro.case import learning, queries
from rolnegro.case.actions import giving
from rolnegro.case.forms.giving import GiveForm
from rolnegro.case.in_scenes import scenes_to_give_in
from rolnegro.case.taking_back import passed_on
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.images.attachments import attach_image
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.links import scene_url


@require_safe
@for_members
def choose_scene(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    """With only one scene to choose, it goes straight there."""
    if reader.is_spectator:
        raise Http404
    entry, scenes = queries.find_entry(reader, key), scenes_to_give_in(reader)
    if len(scenes) == 1:
        return redirect("give_case_entry", reader.campaign.key, scenes[0].key, key)
    return render(request, "case/choose_scene.html", {"entry": entry, "scenes": scenes})


@for_members
def give(request: HttpRequest, reader: Reader, key: str, entry_key: str) -> HttpResponse:
    access, entry = access_to_scene(reader, key), queries.find_entry(reader, entry_key)
    if reader.is_spectator or access.scene.out_of_character:
        raise Http404
    form = GiveForm(access, entry, posted(request))
    attach_image(request, reader, form, "body")
    if post := submit(request, reader, form, lambda sent: giving.give(sent, key, form.gift())):
        return redirect(scene_url(access, f"post-{post}"))
    return render_form(request, "case/give.html", form, entry=entry, scene=access.scene)


@if_repeated("case")
@for_gms
def take_back(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    delivery, form = get_object_or_404(queries.deliveries(reader), key=key), forms.Form(posted(request))
    entry = delivery.entry
    if submit(request, reader, form, lambda sent: giving.take_back(sent, key)):
        messages.success(request, _("The delivery is taken back."))
        return redirect(entry)
    later = passed_on(delivery)
    undone = [one for one in learning.history(reader, entry) if one.delivery in (delivery, *later)]
    page = {"title": _("Take back “%(name)s”") % {"name": entry.name}, "verb": _("Take it back")}
    return render_form(
        request, "case/take_back.html", form, undone=undone, back=entry.get_absolute_url(), **page
    )
