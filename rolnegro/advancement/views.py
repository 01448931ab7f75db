"""The GM's page of advancement, and a character's page for spending."""

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.advancement import actions, queries
from rolnegro.advancement.forms import AwardForm, ReviewForm, SpendForm
from rolnegro.advancement.spending import Spending
from rolnegro.campaigns.submitting import next_page, posted, press, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.ledger import NoLongerFits
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.characters.queries import approved, roster
from rolnegro.characters.wording import word_misfit


@for_gms
def advancement(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = AwardForm(reader, posted(request))

    def send(sent: Submission) -> str:
        typed = form.cleaned_data
        return actions.award(sent, typed["who"], typed["points"], typed["reason"], typed["chapter"])

    if submit(request, reader, form, send):
        messages.success(request, _("The points are awarded. Players spend them from their sheets."))
        return redirect(next_page(request, _page_url(reader)))
    balances = queries.balances(reader, roster(reader))
    return render_form(
        request, "advancement/page.html", form, balances=balances, latest=queries.latest(reader)
    )


@for_members
def spend(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = SpendForm(Spending(reader, approved(reader, key)), posted(request))
    if submit(
        request, reader, form, lambda sent: actions.ask(sent, key, form.items(), request.POST.get("seen", ""))
    ):
        return redirect(_sheet_url(reader, key))
    return render_form(
        request, "advancement/spend.html", form, spending=form.spending, back=_sheet_url(reader, key)
    )


@require_POST
@for_members
def withdraw(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character = queries.purchase(reader, key).character
    press(request, reader, Form(request.POST), lambda sent: actions.withdraw(sent, key))
    return redirect(_sheet_url(reader, character.key))


@require_POST
@for_gms
def review(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    name, form = queries.purchase(reader, key).character.name, ReviewForm(request.POST)
    approves = request.POST.get("verdict") == "approve"

    def send(sent: Submission) -> str:
        return (
            actions.approve(sent, key)
            if approves
            else actions.return_purchase(sent, key, form.cleaned_data["note"])
        )

    if press(request, reader, form, send):
        said = (
            _("The sheet of %(name)s is changed.") if approves else _("The request of %(name)s is returned.")
        )
        messages.success(request, said % {"name": name})
    return redirect(next_page(request, _page_url(reader)))


@require_POST
@for_gms
def undo(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    queries.undoable(reader, key)
    form = Form(request.POST)
    try:
        if press(
            request, reader, form, lambda sent: actions.undo(sent, key, correct="correct" in request.POST)
        ):
            messages.success(request, _("It has been undone."))
    except NoLongerFits as misfit:
        page = word_misfit(misfit, reader.campaign)
        return render_form(request, "encounters/directing/misfit.html", form, **page, back=_page_url(reader))
    return redirect(_page_url(reader))


def _page_url(reader: Reader) -> str:
    return reverse("advancement", args=[reader.campaign.key])


def _sheet_url(reader: Reader, key: str) -> str:
    return reverse("character", args=[reader.campaign.key, key], fragment="advancement")
