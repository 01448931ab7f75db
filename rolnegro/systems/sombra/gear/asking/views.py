"""The page on which a player asks for gear, and the buttons that settle a request."""

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import next_page, posted, press, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.characters.queries import approved
from rolnegro.systems.sombra.gear.asking import actions
from rolnegro.systems.sombra.gear.asking.forms import AnswerForm, AskingForm
from rolnegro.systems.sombra.gear.asking.queries import gear_request
from rolnegro.systems.sombra.sheets.stored import sheet_for
from rolnegro.systems.sombra.system import with_sombra


@for_members
@with_sombra
def ask(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character = approved(reader, key)
    form = AskingForm(reader.campaign, sheet_for(reader, character), posted(request))

    def send(sent: Submission) -> str:
        typed = form.cleaned_data
        return actions.ask(sent, key, form.picker.picked(), typed["guns"], typed["note"])

    if submit(request, reader, form, send):
        return redirect(_sheet_url(reader, character))
    return render_form(
        request,
        "systems/sombra/gear/ask.html",
        form,
        title=_("Ask for gear for %(name)s") % {"name": character.name},
        intro=_("The sheet changes when the GM agrees."),
        verb=_("Send to the GM"),
        back=_sheet_url(reader, character),
    )


@require_POST
@for_members
def withdraw(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character = gear_request(reader, key).character
    press(request, reader, Form(request.POST), lambda sent: actions.withdraw(sent, key))
    return redirect(_sheet_url(reader, character))


@require_POST
@for_gms
def answer(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character, form = gear_request(reader, key).character, AnswerForm(request.POST)
    grants = request.POST.get("verdict") == "grant"
    settle = actions.grant if grants else actions.decline
    if press(request, reader, form, lambda sent: settle(sent, key, form.cleaned_data["answer"])):
        said = _("The sheet of %(name)s is changed.") if grants else _("The request of %(name)s is declined.")
        messages.success(request, said % {"name": character.name})
    return redirect(next_page(request, reverse("character", args=[reader.campaign.key, character.key])))


@require_POST
@for_gms
def undo(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character = gear_request(reader, key).character
    if press(request, reader, Form(request.POST), lambda sent: actions.undo_grant(sent, key)):
        messages.success(request, _("It has been undone."))
    return redirect("character", reader.campaign.key, character.key)


def _sheet_url(reader: Reader, character: Character) -> str:
    return reverse("character", args=[reader.campaign.key, character.key], fragment="asked-gear")
