"""A scene's page for moving gear, and the GM's undo."""

from django.contrib import messages
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import press, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.links import scene_url
from rolnegro.systems.sombra.gear.handing import actions, queries
from rolnegro.systems.sombra.gear.handing.forms import HandingForm
from rolnegro.systems.sombra.system import with_sombra
from sombra.sheets import Sheet


@for_members
@with_sombra
def move_gear(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    if reader.is_spectator:
        raise Http404
    sources = {actions.key_of(one.giver): one for one in queries.sources(access)}
    form = None
    if request.method == "POST":
        source = sources.pop(request.POST.get("giver", ""), queries.Source(None, Sheet(), []))
        form = HandingForm(source, request.POST)

        def send(sent: Submission) -> str:
            typed = form.cleaned_data
            return actions.hand_over(sent, key, typed["giver"], typed["receiver"], typed["things"])

        if post := submit(request, reader, form, send):
            return redirect(scene_url(access, f"post-{post}"))
    fresh = [HandingForm(one) for one in sources.values() if one.receivers]
    context = {
        "form": form,
        "forms": [*([form] if form else []), *(one for one in fresh if one.on_offer)],
        "handovers": queries.to_undo(access),
        "back": scene_url(access),
    }
    return render(request, "systems/sombra/gear/move.html", context, status=422 if form else 200)


@require_POST
@for_gms
def undo(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    scene = get_object_or_404(queries.handovers(reader), key=key).scene
    if press(request, reader, Form(request.POST), lambda sent: actions.undo_handover(sent, key)):
        messages.success(request, _("It has been undone."))
    return redirect("move_gear", reader.campaign.key, scene.key)
