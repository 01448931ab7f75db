"""Importing a spreadsheet: all of it, or none."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from combat.cards import Severity
from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, action
from rolnegro.decks.actions.cards import fill
from rolnegro.decks.actions.foes import FoeDraft, write_foe
from rolnegro.decks.actions.hazards import HazardDraft, write_hazard
from rolnegro.decks.models import Card, Foe, Hazard
from rolnegro.decks.spreadsheets.entries import SLOTS
from rolnegro.decks.spreadsheets.grids import Grid
from rolnegro.decks.spreadsheets.plans import plan_for
from rolnegro.decks.spreadsheets.vocabulary import Vocabulary


@action("decks.import", gm_only=True)
def import_sheets(act: Act, grids: Sequence[Grid], previewed: str = "") -> None:
    """The plan is made again under the lock, and must still have the fingerprint that was `previewed`."""
    campaign = act.campaign
    plan = plan_for(act.actor, grids, Vocabulary(campaign.all_abilities.values()))
    if plan.problems:
        raise Refused(str(plan.problems[0]))
    if previewed not in ("", plan.fingerprint):
        raise Refused(
            _("The campaign has changed since that preview, so nothing was imported. Check it again.")
        )
    for card in (*plan.cards, *plan.relinked):
        fill(card.namesake or Card(campaign=campaign), card.entry).save()
    keys = dict(campaign.cards.values_list("title", "key"))
    for foe in plan.foes:
        one = foe.entry
        draft = FoeDraft(
            one.name,
            one.threat,
            *_slots(one.slots, keys),
            description=one.description,
            numbers=one.numbers,
            never_surrenders=one.never_surrenders,
            intelligent=one.intelligent,
            suggested_modifiers=one.suggested_modifiers,
        )
        write_foe(foe.namesake or Foe(campaign=campaign), draft)
    for hazard in plan.hazards:
        risk = hazard.entry
        write_hazard(
            hazard.namesake or Hazard(campaign=campaign),
            HazardDraft(
                risk.name, risk.ability, risk.difficulty, *_slots(risk.slots, keys), risk.description
            ),
        )


def _slots(titles: Mapping[str, str], keys: Mapping[str, str]) -> tuple[list[str], list[str]]:
    minor, major = (
        [keys[title] for column, title in titles.items() if SLOTS[column][0] is severity]
        for severity in (Severity.MINOR, Severity.MAJOR)
    )
    return minor, major
