"""The odds in a fight under way, from what a reader knows.

`known` holds the sheets that the reader may see. Anyone else is taken to hold no card and to be able to
pay for the absences, so that a player's odds give nothing away. An undeclared spend counts as 0.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from combat import absence, chances
from combat.death_risk import Danger
from combat.fight import death_risk, difficulty, hands, presence, spending
from combat.fight.state import Fight, Fighter, Phase, Presence
from combat.sheets import Sheet


@dataclass(frozen=True)
class SpendOdds:
    """What one spend would bring: its fighter's own odds, and the group's chance of victory."""

    spend: int
    extra: int
    own: chances.RollOdds
    victory: Fraction
    danger: Danger


def victory(fight: Fight, known: Mapping[str, Sheet]) -> Fraction | None:
    """The group's chance of victory. None before there is a difficulty, and once the last die is rolled."""
    if fight.phase not in (Phase.SPENDS, Phase.TURNS) or not fight.yet_to_roll:
        return None
    return chances.victory_from(fight.total, _edges(fight, known, fight.absent))


def by_spend(fight: Fight, who: str, known: Mapping[str, Sheet]) -> tuple[SpendOdds, ...]:
    """The odds of each spend that the fighter could declare or, once spends are locked, of the one that they did."""
    fighter, sheet = fight.fighter(who), known[who]
    absent = fight.absent - (fighter.presence is Presence.ABSENT)
    others = chances.totals(_edges(fight, known, absent, without=who), Counter({fight.total: 1}))
    free = fight.phase is Phase.SPENDS
    found = []
    for spend in range(spending.available(fight, fighter, sheet) + 1) if free else (fighter.spend or 0,):
        edge = _edge(fight, fighter, sheet, spend, absent)
        extra = _extra(fight, fighter, sheet, spend, absent)
        ways = chances.totals([edge], others)
        danger = death_risk.of_roll(fight, who, sheet, spend)
        found.append(SpendOdds(spend, extra, chances.roll_odds(edge), chances.victory(ways), danger))
    return tuple(found)


def _edges(
    fight: Fight, known: Mapping[str, Sheet], absent: int, without: str = ""
) -> tuple[chances.Edge, ...]:
    rolling = [fighter for fighter in fight.yet_to_roll if fighter.key != without]
    rolling = [one for one in rolling if presence.why_unable(fight, known.get(one.key, Sheet())) is None]
    return tuple(_edge(fight, one, known.get(one.key), one.spend or 0, absent) for one in rolling)


def _extra(fight: Fight, fighter: Fighter, sheet: Sheet | None, spend: int, absent: int) -> int:
    if fight.turns:
        return fighter.extra
    left = None if sheet is None else spending.left_after(fighter, sheet, spend)
    return absence.shortfall(spend, absent, left)


def _edge(fight: Fight, fighter: Fighter, sheet: Sheet | None, spend: int, absent: int) -> chances.Edge:
    bonus = spend + _extra(fight, fighter, sheet, spend, absent) - absent
    edge = bonus - difficulty.faced_by(fight, fighter.key)
    return hands.prospect_of(fight, sheet).edge(edge) if sheet else edge
