"""Starting a gunfight, and resolving its round, at once or after a review."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.common.forms.previews import render_preview
from rolnegro.common.forms.stories import sent_story
from rolnegro.encounters import reader_view
from rolnegro.encounters.views.directing import back_from
from rolnegro.encounters.views.starting import starting_page
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.links import scene_url
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.sombra.fighting.gang_picking import with_new_gang
from rolnegro.systems.sombra.fighting.kind import SombraKind
from rolnegro.systems.sombra.fighting.lineups import StartingLineup
from rolnegro.systems.sombra.gunfights import actions
from rolnegro.systems.sombra.gunfights.actions import start_gunfight
from rolnegro.systems.sombra.gunfights.forms.reinforcing import Reinforce
from rolnegro.systems.sombra.gunfights.forms.rounds import ROUND_CHANGED, ResolveForm
from rolnegro.systems.sombra.gunfights.forms.starting import StartGunfightForm
from rolnegro.systems.sombra.gunfights.kind import GunfightKind


@for_gms
def resolve_round(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    """Review or resolve a round. One that ends up held comes back as this page, with the narration so far."""
    encounter_view = reader_view.of(reader, key)
    if encounter_view.encounter.kind != GunfightKind.code:
        raise Http404
    form = ResolveForm(encounter_view, posted(request))

    def send(sent: Submission) -> str:
        keep_going, reviewed = form.cleaned_data["choice"] == "keep_going", form.cleaned_data["reviewed"]
        return actions.resolve(
            sent,
            key,
            form.command(),
            form.words(),
            keep_going=keep_going,
            reviewed=reviewed,
            seen=encounter_view.encounter,
        )

    post = submit(request, reader, form, send, is_finished=bool)
    if post:
        return redirect(scene_url(encounter_view.access, f"post-{post}"))
    if post is not None:
        if request.POST.get("reviewed") and request.POST.get("choice") != "hold":
            messages.warning(request, ROUND_CHANGED)
        if not (body := sent_story(request.POST, "body")):
            return redirect(request.get_full_path())
        encounter_view = reader_view.of(reader, key)
        form = ResolveForm(encounter_view, initial={"body": body})
    return render_form(
        request,
        "systems/sombra/gunfights/round.html",
        form,
        encounter_view=encounter_view,
        back=back_from(request, encounter_view),
    )


@for_gms
def new_gunfight(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    after = _lineup_after(reader, request.GET.get("after", ""))
    form = with_new_gang(request, reader, lambda data: StartGunfightForm(access, data, after=after))

    def send(sent: Submission) -> str:
        data = form.cleaned_data
        return start_gunfight(sent, key, data["title"], form.parties(), Words(data["body"]), form.map_key)

    page = {"title": _("Start a gunfight"), "verb": _("Start the gunfight")}
    return starting_page(request, access, form, send, "systems/sombra/gunfights/start.html", page)


@require_POST
@for_gms
def reinforcing_gang(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    """Make a gang from the form that brings someone in, and draw that form again."""
    encounter_view = reader_view.of(reader, key)
    if encounter_view.encounter.kind != GunfightKind.code:
        raise Http404
    form = with_new_gang(request, reader, lambda data: Reinforce(encounter_view, data))
    page = {"title": form.title, "verb": form.verb, "back": back_from(request, encounter_view)}
    return render_preview(request, form.page, form, encounter_view=encounter_view, **page)


def _lineup_after(reader: Reader, key: str) -> StartingLineup | None:
    encounter_view = reader_view.of(reader, key) if key.isalnum() else None
    return (
        encounter_view.kind.lineup_after(encounter_view.view)
        if encounter_view and isinstance(encounter_view.kind, SombraKind)
        else None
    )
