"""Importing a spreadsheet: all of it, or none."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act, Submission, action, earlier_result
from rolnegro.common.refusals import Refused
from rolnegro.common.spreadsheets.grids import Grid
from rolnegro.decks.models import Card, Foe, Hazard
from rolnegro.systems.gumshoe.cards.editor.actions import fill_card
from rolnegro.systems.gumshoe.foes.actions import fill_foe
from rolnegro.systems.gumshoe.hazards.actions import fill_hazard
from rolnegro.systems.gumshoe.spreadsheets import bulk
from rolnegro.systems.gumshoe.spreadsheets.import_plans import ImportPlan, plan_for
from rolnegro.systems.gumshoe.spreadsheets.vocabulary import Vocabulary
from rolnegro.systems.gumshoe.system import gumshoe_rules


def import_sheets(sent: Submission, grids: Sequence[Grid], previewed: str = "") -> str:
    """Imports the grids. The plan is made again, and must still have the fingerprint that was `previewed`.

    That takes too long for the lock, so the game must not have moved by the time that it is carried out.
    """
    campaign = Campaign.objects.get(pk=sent.member.campaign_id)
    plan = plan_for(sent.member, grids, Vocabulary(gumshoe_rules(campaign).all_abilities.values()))
    if (earlier := earlier_result(sent)) is not None:
        return earlier
    if plan.problems:
        raise Refused(str(plan.problems[0]))
    if previewed not in ("", plan.fingerprint):
        raise Refused(
            _("The campaign has changed since that preview, so nothing was imported. Check it again.")
        )
    return _store(
        replace(sent, read_at=campaign.edition, relies_on_reading=True), _statements(campaign, plan)
    )


@action("decks.import", gm_only=True)
def _store(_act: Act, statements: Sequence[bulk.Statement]) -> None:
    for statement in statements:
        statement.run()


def _statements(campaign: Campaign, plan: ImportPlan) -> list[bulk.Statement]:
    cards = [
        fill_card(one.namesake or Card(campaign=campaign), one.entry) for one in (*plan.cards, *plan.relinked)
    ]
    foes = [(fill_foe(one.namesake or Foe(campaign=campaign), one.entry), one.entry) for one in plan.foes]
    hazards = [
        (fill_hazard(one.namesake or Hazard(campaign=campaign), one.entry), one.entry) for one in plan.hazards
    ]
    keys = dict(campaign.cards.values_list("title", "key")) | {card.title: card.key for card in cards}
    statements = [bulk.saving(Card, cards)]
    for model, dealers in ((Foe, foes), (Hazard, hazards)):
        dealt = {one.key: [keys[title] for title in entry.slots.values()] for one, entry in dealers}
        statements += [bulk.saving(model, (one for one, _entry in dealers)), *bulk.dealing(model, dealt)]
    return statements
