"""The pages for gangs, templates, the passing of time, and the weapons in a character's hands."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import next_page, posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.systems.sombra.catalogue.actions import save_template
from rolnegro.systems.sombra.fighting.whereabouts import fighting
from rolnegro.systems.sombra.sheets.actions import passing_time, readying
from rolnegro.systems.sombra.sheets.forms.tools import AsTemplateForm, GangForm, ReadyForm, TimeForm
from rolnegro.systems.sombra.sheets.queries import bleeding
from rolnegro.systems.sombra.sheets.stored import sheet_for
from rolnegro.systems.sombra.system import with_sombra


@for_gms
@with_sombra
def new_gang(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = GangForm(reader.member, posted(request))
    back = next_page(request, reverse("characters", args=[reader.campaign.key]))
    if submit(request, reader, form, form.make):
        messages.success(request, _("The gang is ready, and hidden from the players."))
        return redirect(back)
    intro = _("Several characters with the same sheet. They are yours, and stay out of the players’ list.")
    if not form.templates:
        intro = _("There are no templates. Open a character who has a sheet, and save it as one.")
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Make a gang"),
        intro=intro,
        verb=_("Make the gang"),
        back=back,
    )


@for_gms
@with_sombra
def save_as_template(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character = queries.approved(reader, key)
    form = AsTemplateForm(posted(request), initial={"name": character.name})
    back = reverse("character", args=[reader.campaign.key, key])
    if submit(
        request,
        reader,
        form,
        lambda sent: save_template(sent, **form.cleaned_data, sheet=sheet_for(reader, character)),
    ):
        messages.success(request, _("Saved. You can now make a character or a gang from it."))
        return redirect(back)
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Save as a template"),
        intro=_("It keeps the scores, weapons and armour of %(name)s, and no wounds.") % {"name": character},
        verb=_("Save"),
        back=back,
    )


@for_gms
@with_sombra
def pass_time(request: HttpRequest, reader: Reader) -> HttpResponse:
    """Preview the passing of time, and act only when the form carries the key of the preview that was read."""
    bleeders, previewed = bleeding(reader), request.POST.get("previewed")
    form = TimeForm(bleeders, fighting(reader), posted(request))
    back = next_page(request, reverse("characters", args=[reader.campaign.key]))

    def let_it_pass(sent: Submission) -> str:
        typed = form.cleaned_data
        return passing_time.pass_time(sent, typed["who"], form.rounds, typed["reason"], previewed or "")

    # Asked first: a refusal leaves the form invalid, and must come with the new preview.
    preview = passing_time.preview(reader, form.cleaned_data["who"], form.rounds) if form.is_valid() else None
    if previewed and submit(request, reader, form, let_it_pass) is not None:
        messages.success(request, _("The time has passed."))
        return redirect(back)
    return render_form(
        request, "systems/sombra/sheets/time.html", form, preview=preview, bleeding=bleeders, back=back
    )


@for_members
@with_sombra
def ready_weapons(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character = queries.approved(reader, key)
    form = ReadyForm(sheet_for(reader, character).as_believed(), posted(request))
    back = next_page(request, reverse("character", args=[reader.campaign.key, key]))

    def ready(sent: Submission) -> str:
        typed = form.cleaned_data
        return readying.ready_weapons(sent, key, typed["main"], typed["off"], typed.get("reload", ()))

    if submit(request, reader, form, ready) is not None:
        return redirect(back)
    obstacle = "" if form.is_bound else readying.obstacle_to_readying(reader, character)
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("The weapons of %(name)s") % {"name": character.name},
        intro=obstacle or _("Outside a fight, changing weapons and reloading cost nothing."),
        verb=_("Ready the weapons"),
        back=back,
    )
