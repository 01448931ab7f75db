"""Filters that draw a group fight."""

from fractions import Fraction

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from combat.fight.state import Phase, Score
from combat.fight.view import FightView
from combat.margins import SIDES
from combat.sheets import Fate
from rolnegro.common.templating import add_filters, fragment, template_filter
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.systems.gumshoe.fights.forms.directions import KillingTestForm
from rolnegro.systems.gumshoe.fights.plans import in_force
from rolnegro.systems.gumshoe.fights.wording.events import word_event, word_fate


@template_filter
def plan_links(encounter_view: EncounterView, *, unrolled: bool = False) -> SafeString:
    """The plans that the reader may see: their own, or for the GM everyone's. If `unrolled`, only those yet to roll."""
    encounter, access = encounter_view.encounter, encounter_view.access
    plans = []
    if encounter.has_plans and access.is_present:
        known = in_force(encounter).filter(character__in=encounter_view.known.values())
        plans = list(known.select_related("character").order_by("pk"))
    if unrolled:
        plans = [one for one in plans if encounter_view.view.fighters[one.character.key].turn is None]
    return fragment(
        "systems/gumshoe/fights/plan_links.html",
        plans=plans,
        encounter_view=encounter_view,
        campaign=access.reader.campaign,
    )


@template_filter
def killing_test_form(encounter_view: EncounterView) -> KillingTestForm | None:
    """The GM's form for the test after a killing, once the fight has been fought to an outcome."""
    fight: FightView = encounter_view.view
    if fight.outcome is None or fight.abandoned:
        return None
    return KillingTestForm(encounter_view.access, fight, auto_id=f"{encounter_view.encounter.key}-%s")


add_filters(word_event)

COLUMNS_TO_A_TABLE = 6
COLUMNS_ON_A_PHONE = 3
ROPE_REACH = 8
"""The Total at which the knot of the tug of war reaches the end of its rope."""


@template_filter
def fight_roll(score: Score) -> SafeString:
    return fragment("systems/gumshoe/fights/roll.html", score=score)


@template_filter
def margins(fight: FightView, *, quiet: bool = False) -> SafeString:
    """The Combat Log: a column each, in tables of six, which a phone turns on their side.

    If `quiet`, it has no rows for dice before any is rolled.
    """
    lineup = fight.lineup
    tables = tuple(lineup[at : at + COLUMNS_TO_A_TABLE] for at in range(0, len(lineup), COLUMNS_TO_A_TABLE))
    return fragment(
        "systems/gumshoe/fights/margins.html",
        tables=tables,
        is_many=len(lineup) > COLUMNS_ON_A_PHONE,
        everyone=tuple(fight.fighters.values()),
        absent=fight.absent,
        rolled=fight.rolled,
        abandoned=fight.abandoned,
        quiet=quiet,
    )


@template_filter
def tug_of_war(fight: FightView) -> SafeString:
    total = fight.latest.total if fight.latest else 0
    knot = 150 - 130 * max(-ROPE_REACH, min(total, ROPE_REACH)) // ROPE_REACH
    return fragment("systems/gumshoe/fights/tug.html", fight=fight, total=total, knot=knot)


@template_filter
def fate_sentence(fate: Fate, name: str) -> str:
    return word_fate(fate) % {"name": name}


@template_filter
def phases(fight: FightView) -> list[Phase]:
    """The phases to show as steps. Rewards are one only in a fight that has come to them."""
    steps = [Phase.VOTE, Phase.SPENDS, Phase.TURNS]
    return [*steps, Phase.REWARDS] if fight.phase is Phase.REWARDS else steps


@template_filter
def winning_ways(fight: FightView) -> str:
    ways = SIDES**fight.yet_to_roll
    return _("%(some)s of the %(all)s") % {"some": (fight.chance or 0) * ways, "all": ways}


@template_filter
def chance_with(fight: FightView, modifier: int) -> Fraction | None:
    return fight.gm.chance_with(modifier) if fight.gm else None
