"""The table of odds in the foe's editor."""

from dataclasses import dataclass

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from combat.foes import Column, Foe
from combat.forecasts import Forecast, SpendingHabit, can_fight, forecast
from combat.sheets import Fate
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.numbered_names import in_order
from rolnegro.common.wording.numbers import listed
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules

HABITS = {
    SpendingHabit.NOTHING: pgettext_lazy("Fighting spent", "Nothing"),
    SpendingHabit.HALF: pgettext_lazy("Fighting spent", "Half"),
    SpendingHabit.ALL: pgettext_lazy("Fighting spent", "All"),
}


@dataclass(frozen=True)
class FoeOdds:
    """The party's odds. `stopped` names those whom a card keeps out. With no `fighters` or foe there are no rows."""

    fighters: str
    stopped: str
    modifier: int
    has_cards: bool
    rows: list[tuple[StrOrPromise, list[Forecast]]]
    columns: tuple[Column, ...] = tuple(Column)


def foe_odds(gm: Reader, foe: Foe | None, modifier: int) -> FoeOdds:
    """The party is the players' approved characters in play, less any with no group-fight ratings."""
    house = gumshoe_rules(gm.campaign).house
    played = (one for one in queries.roster(gm) if one.is_approved and one.player_id)
    sheets = {one: sheet_of(one) for one in in_order(played)}
    party = {
        one: sheet
        for one, sheet in sheets.items()
        if sheet.fate is Fate.IN_PLAY and any(pool.rating for pool in sheet.pools.values())
    }
    able = {one: sheet for one, sheet in party.items() if can_fight(sheet, house)}
    rows: list[tuple[StrOrPromise, list[Forecast]]] = []
    if foe and able:
        rows = [
            (name, list(forecast(list(able.values()), foe, habit, house, modifier).values()))
            for habit, name in HABITS.items()
        ]
    has_cards = bool(foe and foe.stakes.minor and foe.stakes.major)
    return FoeOdds(listed(able), listed(one for one in party if one not in able), modifier, has_cards, rows)
