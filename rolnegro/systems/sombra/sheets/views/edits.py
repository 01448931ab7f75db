"""The GM's page of small forms for one Sistema Sombra sheet."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import next_page, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters import queries
from rolnegro.characters.actions.editing import StaleEdit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.page_access import for_gms
from rolnegro.systems.sombra.gunfights.wording.events import CONDITIONS
from rolnegro.systems.sombra.sheets.forms import edits, wounds
from rolnegro.systems.sombra.sheets.forms.edits import CarriedWeaponForm, SombraEditForm
from rolnegro.systems.sombra.sheets.stored import sheet_for
from rolnegro.systems.sombra.system import sombra_rules, with_sombra

FORMS: tuple[type[SombraEditForm], ...] = (
    wounds.DeathForm,
    wounds.ReprieveForm,
    wounds.WakeForm,
    wounds.InflictForm,
    wounds.HealForm,
    wounds.StaunchForm,
    wounds.RevealForm,
    CarriedWeaponForm,
    edits.GiveGearForm,
    edits.TakeForm,
    edits.ApplyTemplateForm,
    edits.ScoresForm,
)


@for_gms
@with_sombra
def adjust_sombra(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    """The page of edits. Without `?next=` it comes back to itself, since one change often leads to another."""
    character = queries.approved(reader, key)
    sheet = sheet_for(reader, character)
    sent_form = _sent(reader, character, request.POST) if request.method == "POST" else None
    if sent_form and submit(request, reader, sent_form, lambda sent: _save(sent_form, sent, key)) is not None:
        character = queries.approved(reader, key)
        before, after = (
            one.condition(sombra_rules(reader.campaign)) for one in (sheet, sheet_for(reader, character))
        )
        news = [str(CONDITIONS[after])] if after is not before else []
        messages.success(
            request, " ".join([*news, _("The sheet of %(name)s is changed.")]) % {"name": character.name}
        )
        return redirect(next_page(request, request.path))
    context = {
        "character": character,
        "sheet": sheet,
        "form": sent_form,
        "forms": _on_offer(reader, character, sent_form),
        "back": next_page(request, reverse("character", args=[reader.campaign.key, key])),
    }
    return render(request, "systems/sombra/sheets/adjust.html", context, status=422 if sent_form else 200)


def _sent(reader: Reader, character: Character, data: QueryDict) -> SombraEditForm:
    for kind in FORMS:
        if kind.code == data.get("do"):
            return kind(reader, character, data, about=data.get("about", ""))
    raise Http404


def _save(form: SombraEditForm, sent: Submission, key: str) -> str:
    try:
        return form.save(sent, key)
    except StaleEdit:
        form.catch_up()
        raise


def _on_offer(reader: Reader, character: Character, sent: SombraEditForm | None) -> list[SombraEditForm]:
    """The forms that apply to the sheet. One that was just refused comes first."""
    weapons = [
        one.key for one in sorted(sheet_for(reader, character).weapons, key=lambda one: one.weapon.name)
    ]
    fresh = [
        kind(reader, character, about=about)
        for kind in FORMS
        for about in (weapons if kind is CarriedWeaponForm else [""])
        if not sent or (kind.code, about) != (sent.code, sent.about)
    ]
    return [*([sent] if sent else []), *(form for form in fresh if form.applies)]
