"""Forms that act on an encounter without a prompt. Each is a page too, where a refusal keeps what was typed."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from django.contrib import messages
from django.forms import BaseForm, Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import next_page, posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.ledger import NoLongerFits
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.characters.wording import word_misfit
from rolnegro.common.forms.odds import OddsForm
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.common.in_place import SHOWING
from rolnegro.encounters import forms, reader_view
from rolnegro.encounters.actions import modifiers, playing, undoing
from rolnegro.encounters.fall_warnings import WouldFall
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.encounters.run import NeedsConfirming
from rolnegro.encounters.wording import word_coming_fall
from rolnegro.scenes.links import scene_url
from rolnegro.scenes.posts.posting import Words


def back_from(request: HttpRequest, encounter_view: EncounterView) -> str:
    return next_page(request, scene_url(encounter_view.access))


def directing_page(
    request: HttpRequest,
    encounter_view: EncounterView,
    form: BaseForm,
    send: Callable[[Submission], str],
    template: str = "common/form_page.html",
    done: str = "",
    at_a_tap: bool = False,
    **page: Any,
) -> HttpResponse:
    """Submits or draws a form. A change to results already shown comes back as a preview, for the GM to confirm.

    `done` confirms a step that the next page would not make plain. A form that live pages send `at_a_tap` is refused
    with a message on that page, unless it has words to keep or something to confirm.
    """
    reader = encounter_view.access.reader
    back = back_from(request, encounter_view)
    try:
        if submit(request, reader, form, send) is not None:
            if done:
                messages.success(request, done)
            return redirect(back)
    except NeedsConfirming as preview:
        return render_form(
            request,
            "encounters/directing/correction.html",
            form,
            preview=preview,
            encounter=encounter_view.encounter,
            back=back,
        )
    except WouldFall as warning:
        warnings = [word_coming_fall(one) for one in warning.falls]
        return render_form(
            request, "encounters/directing/falls.html", form, warnings=warnings, key=warning.key, back=back
        )
    except NoLongerFits as misfit:
        return render_form(
            request,
            "encounters/directing/misfit.html",
            form,
            **word_misfit(misfit, reader.campaign),
            back=back,
        )
    if at_a_tap and _is_refused_in_place(request, form):
        for error in chain.from_iterable(form.errors.values()):
            messages.error(request, str(error))
        return redirect(back)
    return render_form(request, template, form, encounter_view=encounter_view, back=back, **page)


def _is_refused_in_place(request: HttpRequest, form: BaseForm) -> bool:
    needs_its_page = request.POST.get("reason") or (isinstance(form, OddsForm) and form.asks_again)
    return SHOWING in request.headers and bool(form.errors) and not needs_its_page


def _confirmed(request: HttpRequest) -> str:
    return request.POST.get("confirmed", "")


@for_members
def propose_modifier(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    encounter_view = reader_view.of(reader, key)
    form = forms.ProposalForm(encounter_view, posted(request))
    if reader.is_spectator or not encounter_view.access.is_present:
        raise Http404

    def send(sent: Submission) -> str:
        return modifiers.propose(sent, key, **form.cleaned_data)

    done = _("Proposed. It counts once the GM accepts it.")
    return directing_page(
        request, encounter_view, form, send, done=done, title=_("Propose a modifier"), verb=_("Propose")
    )


@for_gms
def add_modifier(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    encounter_view = reader_view.of(reader, key)
    form = forms.NewModifierForm(encounter_view, None, posted(request), auto_id=f"{key}-modifier-%s")

    def send(sent: Submission) -> str:
        return modifiers.add(sent, key, form.cleaned_data["label"], form.ruling(), _confirmed(request))

    return directing_page(request, encounter_view, form, send, title=_("Add a modifier"), verb=_("Add it"))


@for_gms
def rule_on_modifier(request: HttpRequest, reader: Reader, key: str, modifier: str) -> HttpResponse:
    encounter_view = reader_view.of(reader, key)
    form = forms.RulingForm(encounter_view, encounter_view.modifier(modifier), posted(request))

    def send(sent: Submission) -> str:
        return modifiers.rule(sent, key, modifier, form.ruling(), _confirmed(request))

    return directing_page(
        request, encounter_view, form, send, "encounters/directing/ruling.html", at_a_tap=True
    )


@require_POST
@for_gms
def reopen_modifier(request: HttpRequest, reader: Reader, key: str, modifier: str) -> HttpResponse:
    encounter_view, form = reader_view.of(reader, key), Form(request.POST)
    return directing_page(
        request,
        encounter_view,
        form,
        lambda sent: modifiers.reopen(sent, key, modifier),
        "encounters/directing/refused.html",
        at_a_tap=True,
    )


@for_gms
def give_direction(request: HttpRequest, reader: Reader, key: str, name: str) -> HttpResponse:
    encounter_view = reader_view.of(reader, key)
    direction = encounter_view.kind.presenter.directions.get(name)
    if direction is None:
        raise Http404
    form = direction(encounter_view, posted(request), request.GET.get("about", ""))
    page: dict[str, Any] = {"title": form.title, "intro": form.intro, "verb": form.verb}
    if is_preview(request):
        return render_preview(
            request,
            form.page,
            form,
            encounter_view=encounter_view,
            back=back_from(request, encounter_view),
            **page,
        )
    return directing_page(
        request, encounter_view, form, lambda sent: form.send(sent, _confirmed(request)), form.page, **page
    )


@require_POST
@for_gms
def close_phase(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    encounter_view = reader_view.of(reader, key)
    form = forms.ClosePhaseForm(encounter_view.kind.presenter.closing_warnings(encounter_view), request.POST)

    def send(sent: Submission) -> str:
        return playing.close_phase(sent, key, form.cleaned_data["stage"])

    return directing_page(
        request, encounter_view, form, send, "encounters/directing/refused.html", at_a_tap=True
    )


@for_gms
def undo(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    encounter_view = reader_view.of(reader, key)
    form = forms.UndoStepForm(posted(request))

    def send(sent: Submission) -> str:
        data, correct = dict(form.cleaned_data), "correct" in request.POST
        return undoing.undo(
            sent, key, data.pop("entry"), **data, correct=correct, confirmed=_confirmed(request)
        )

    return directing_page(
        request,
        encounter_view,
        form,
        send,
        "encounters/directing/undo.html",
        done=_("The step is undone."),
        at_a_tap=True,
    )


@for_gms
def end_encounter(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    encounter_view = reader_view.of(reader, key)
    presenter = encounter_view.kind.presenter
    form = forms.EndForm(encounter_view, posted(request))

    def send(sent: Submission) -> str:
        refund, words = form.cleaned_data.get("costs") == "refund", Words(form.cleaned_data["body"])
        return playing.end(sent, key, refund=refund, confirmed=_confirmed(request), words=words)

    intro = _("It stops where it stands, with no winner unless it already has one. You can undo this.")
    return directing_page(
        request, encounter_view, form, send, title=presenter.end, verb=_("End it"), intro=intro
    )
