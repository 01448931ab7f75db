"""A new character's Sistema Sombra sheet, from its scores and gear, or from a template of the catalogue."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.new_sheets import NewSheet, Numbers, SheetStarter
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.systems.sombra.catalogue import queries as catalogue
from rolnegro.systems.sombra.sheets.drafts import Draft
from rolnegro.systems.sombra.sheets.forms.gear_picker import PICKED
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra import harm
from sombra.budgets import check_budget
from sombra.effects import Effect
from sombra.equipping import Gear, equipping
from sombra.new_sheets import check_complete, outfitting, score_keys
from sombra.readying import in_hand
from sombra.sheets import Sheet


def template_sheet(act: Act, key: str) -> Sheet:
    template = catalogue.templates(act.actor).filter(key=key).first()
    if template is None:
        raise Refused(_("That template is no longer in the catalogue."), field="template")
    return template.as_rule()


def from_catalogue(keys: Iterable[str], gear: Mapping[str, Gear]) -> dict[str, Gear]:
    """Copies of these entries, each under a new key for the sheet."""
    try:
        return {new_key(): gear[key] for key in keys}
    except KeyError:
        raise Refused(_("That is no longer in the catalogue."), field=PICKED) from None


def first_sheet(draft: Draft, gear: Mapping[str, Gear], campaign: Campaign, template: Sheet) -> Sheet:
    """The draft's scores over the template's, and its gear besides. Someone with empty hands draws a weapon."""
    sheet = replace(template, scores={**template.scores, **draft.scores})
    picked = from_catalogue(draft.gear, gear)
    return harm.after(equipping(sheet, picked, sombra_rules(campaign), in_hand=not in_hand(sheet)), sheet)


def _effects(act: Act, new: NewSheet) -> Sequence[Effect]:
    draft, template = Draft.of(new.numbers), template_sheet(act, new.template) if new.template else Sheet()
    gear = catalogue.gear(act.actor) if draft.gear else {}
    return outfitting(first_sheet(draft, gear, act.campaign, template), Sheet())


def _check(new: NewSheet, campaign: Campaign) -> None:
    """Gear alone is no sheet, so it too calls for every attribute."""
    if not new.template:
        check_complete(new.numbers, sombra_rules(campaign))


def _check_draft(new: NewSheet, campaign: Campaign) -> None:
    draft = Draft.of(new.numbers)
    check_budget(draft.scores, len(draft.gear), sombra_rules(campaign))


def _still_valid(numbers: Numbers, campaign: Campaign) -> Numbers:
    """Without the traits that were retired, and the gear that is no longer on offer."""
    draft = Draft.of(numbers)
    scores = {key: draft.scores[key] for key in score_keys(sombra_rules(campaign)) if key in draft.scores}
    on_offer = catalogue.gear_on_offer(campaign) if draft.gear else {}
    return Draft(scores, [key for key in on_offer if key in draft.gear]).numbers


def _name_of(key: str, campaign: Campaign) -> str:
    if gear := Draft.of({key: 1}).gear:
        return catalogue.gear_name(campaign, gear[0]) or _("a weapon or armour that has been deleted")
    return trait_name(sombra_rules(campaign).trait(key))


STARTER = SheetStarter(
    _effects, check=_check, check_draft=_check_draft, still_valid=_still_valid, name_of=_name_of
)
