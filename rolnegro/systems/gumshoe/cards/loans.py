"""Keeps every hand's lent cards in step with the cards that lend them."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from combat.card_rules.triggers import Moment
from combat.effects import Effect
from combat.hands import lending
from combat.hands.occasions import MomentPasses
from combat.sheets import Sheet
from rolnegro.campaigns.write_path import Act
from rolnegro.characters import ledger
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.systems.gumshoe.cards.history import card_history
from rolnegro.systems.gumshoe.moving_on.models import Milestone
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause


def settle_loans(act: Act, sheet_of: Callable[[Character], Sheet]) -> None:
    approved = act.campaign.characters.filter(status=Character.Status.APPROVED)
    sheets = {one: sheet_of(one) for one in approved.select_related("own_audience", "player")}
    lenders = {one: sheet for one, sheet in sheets.items() if lending.lent(sheet)}
    first_lapse = _first_lapses(act) if lenders else {}
    pasts = {one: card_history(one) for one in lenders} if first_lapse else {}
    for borrower, sheet in sheets.items():
        others = [one for one in lenders if one != borrower]
        effects: list[Effect] = [*lending.returns(sheet, (lenders[one] for one in others))]
        if since := first_lapse.get(borrower.pk):
            past = {pk: effect for pk, effect in card_history(borrower).items() if pk >= since}
            effects += lending.renewals(sheet, past, [(lenders[one], pasts[one]) for one in others])
        if effects:
            # A sheet's history names the author of each line, and whoever acted may be the lender.
            ledger.record(
                replace(act, actor=borrower.player or act.actor), borrower, effects, GumshoeCause.LOAN
            )


def _first_lapses(act: Act) -> Mapping[int, int]:
    """By character, the id of their first line about a loan in this scenario. None is renewed from an earlier one."""
    milestones = Milestone.objects.filter(campaign=act.campaign, undone_by=None).select_related("action")
    ending = MomentPasses(Moment.SCENARIO)
    began = max((one.action.sequence for one in milestones if one.occasion == ending), default=0)
    lines = LedgerLine.unfiltered.filter(
        character__campaign=act.campaign, cause=GumshoeCause.LOAN, sequence__gt=began
    )
    return dict(lines.order_by("-pk").values_list("character", "pk"))
