"""Starting a gunfight, and resolving its rounds."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from chases.view import ChaseView
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.encounters import sights
from rolnegro.encounters.actions import gunfights
from rolnegro.encounters.gunfight import GunfightKind
from rolnegro.scenes import access
from rolnegro.scenes.posting import Words
from rolnegro.web.access import for_gms
from rolnegro.web.forms.gunfight_start import StartGunfightForm
from rolnegro.web.forms.rounds import ResolveForm
from rolnegro.web.submitting import posted, render_form, submit
from rolnegro.web.views.directing import back_from
from rolnegro.web.views.scenes import scene_url


@for_gms
def new_gunfight(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    seat = access.to_scene(reader, key)
    form = StartGunfightForm(seat, posted(request), after=_chase(reader, request.GET.get("after", "")))

    def send(sent: Submission) -> str:
        data = form.cleaned_data
        return gunfights.start_gunfight(sent, key, data["title"], form.parties(), Words(data["body"]))

    if submit(request, reader, form, send):
        return redirect(scene_url(seat))
    return render_form(request, "gunfights/start.html", form, scene=seat.scene, back=scene_url(seat))


@for_gms
def resolve_round(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    """A round that ends up held comes back as this page, with the narration typed so far."""
    sight = sights.of(reader, key)
    if sight.encounter.kind != GunfightKind.code:
        raise Http404
    form = ResolveForm(sight.view, posted(request))

    def send(sent: Submission) -> str:
        keep_going, reviewed = form.cleaned_data["choice"] == "keep_going", form.cleaned_data["reviewed"]
        return gunfights.resolve(
            sent,
            key,
            form.command(),
            form.words(),
            keep_going=keep_going,
            reviewed=reviewed,
            seen=sight.encounter,
        )

    post = submit(request, reader, form, send)
    if post:
        return redirect(scene_url(sight.seat, f"post-{post}"))
    if post is not None:
        if not request.POST.get("body"):
            return redirect(request.get_full_path())
        sight = sights.of(reader, key)
        form = ResolveForm(sight.view, initial={"body": request.POST["body"]})
    return render_form(request, "gunfights/round.html", form, sight=sight, back=back_from(request, sight))


def _chase(reader: Reader, key: str) -> ChaseView | None:
    view = sights.of(reader, key).view if key.isalnum() else None
    return view if isinstance(view, ChaseView) else None
