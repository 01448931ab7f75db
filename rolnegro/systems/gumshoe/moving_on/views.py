"""The GM's page on which the story moves on: intervals, endings, hours, refills and story triggers."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.ledger import NoLongerFits
from rolnegro.characters.page_access import for_gms
from rolnegro.characters.wording import word_misfit
from rolnegro.encounters.forms import UndoForm
from rolnegro.encounters.whereabouts import engaged
from rolnegro.scenes.access import readable_scenes
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.moving_on import actions, occasions
from rolnegro.systems.gumshoe.moving_on.forms import FORMS
from rolnegro.systems.gumshoe.moving_on.wording import PURPOSES
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause
from rolnegro.systems.gumshoe.system import with_gumshoe

MILESTONES_SHOWN = 10


@require_safe
@for_gms
@with_gumshoe
def story(request: HttpRequest, reader: Reader) -> HttpResponse:
    shown, undoable = list(occasions.milestones(reader)[:MILESTONES_SHOWN]), occasions.undoable(reader)
    context = {
        "buttons": [
            (cause, purpose) for cause, purpose in PURPOSES.items() if cause is not GumshoeCause.STORY
        ],
        "awaited": occasions.awaited(reader),
        "milestones": shown if undoable is None or undoable in shown else [*shown, undoable],
        "undoable": undoable,
        "origin": readable_scenes(reader).filter(key=_origin(request)).first(),
    }
    return render(request, "systems/gumshoe/moving_on/story.html", context)


@for_gms
@with_gumshoe
def move_on(request: HttpRequest, reader: Reader, kind: str) -> HttpResponse:
    """Sending the form only previews. It acts when it carries the key of the preview that was read."""
    if kind == GumshoeCause.CHAPTER:
        return redirect(reverse("close_current_chapter", args=[reader.campaign.key], query=request.GET))
    if kind not in FORMS:
        raise Http404
    cause, previewed, fighting = GumshoeCause(kind), request.POST.get("previewed", ""), engaged(reader)
    form = FORMS[kind](reader, cause, fighting, request.GET, posted(request))

    def send(sent: Submission) -> str:
        typed = form.cleaned_data
        words = Words(typed["body"])
        return actions.move_on(sent, form.occasion(typed), typed["who"], previewed, typed["scene"], words)

    # Asked first: a refusal leaves the form invalid, and must come with the new preview.
    preview, back = form.preview(), _back(request, reader)
    if previewed and submit(request, reader, form, send) is not None:
        messages.success(request, _("The story has moved on."))
        return redirect(f"{back}#latest")
    page = {"cause": cause, "purpose": PURPOSES[cause], "fighting": fighting, "back": back}
    return render_form(request, "systems/gumshoe/moving_on/move_on.html", form, preview=preview, **page)


@for_gms
@with_gumshoe
def undo_milestone(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    milestone = get_object_or_404(occasions.milestones(reader), key=key)
    form, back = UndoForm(posted(request)), _back(request, reader)

    def send(sent: Submission) -> str:
        return actions.undo(sent, key, **form.cleaned_data, correct="correct" in request.POST)

    try:
        if submit(request, reader, form, send) is not None:
            messages.success(request, _("It has been undone."))
            return redirect(f"{back}#latest")
    except NoLongerFits as misfit:
        return render_form(
            request,
            "encounters/directing/misfit.html",
            form,
            **word_misfit(misfit, reader.campaign),
            back=back,
        )
    page = {"milestone": milestone, "is_undoable": milestone == occasions.undoable(reader), "back": back}
    return render_form(request, "systems/gumshoe/moving_on/undo.html", form, **page)


def _origin(request: HttpRequest) -> str:
    """The key of the scene that the GM came from."""
    key = request.GET.get("scene", "")
    return key if key.isalnum() else ""


def _back(request: HttpRequest, reader: Reader) -> str:
    url, scene = reverse("story", args=[reader.campaign.key]), _origin(request)
    return f"{url}?{urlencode({'scene': scene})}" if scene else url
