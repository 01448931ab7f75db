"""Tags that draw the game: dice, the log, the running Total."""

from fractions import Fraction
from typing import Any

from django import template
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from combat.fight.state import Phase, Score
from combat.fight.view import FightView
from combat.margins import SIDES
from combat.sheets import Fate
from rolnegro.characters.audiences import Reader
from rolnegro.common.caches.fragments import fragment
from rolnegro.common.forms.odds import WarnedForm
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.presenters import PRESENTERS
from rolnegro.encounters.reader_view import Sight
from rolnegro.encounters.records import events_of, note_of, telling
from rolnegro.encounters.wording import word_note
from rolnegro.scenes.prompts.wording import OWED
from rolnegro.web.wording.fight_events import word_event, word_fate

register = template.Library()
register.filter(word_note)
register.filter(note_of)
register.filter(telling)
register.filter(word_event)

COLUMNS_TO_A_TABLE = 6
ROPE_REACH = 8
"""The Total at which the knot of the tug of war reaches the end of its rope."""


@register.simple_tag
def fight_roll(score: Score) -> SafeString:
    return fragment("fights/roll.html", score=score)


@register.simple_tag
def margins(fight: FightView, *, quiet: bool = False) -> SafeString:
    """A column each, in as many tables as it takes to fit a phone. If `quiet`, no rows for dice before any."""
    lineup = fight.lineup
    tables = tuple(lineup[at : at + COLUMNS_TO_A_TABLE] for at in range(0, len(lineup), COLUMNS_TO_A_TABLE))
    return fragment(
        "fights/margins.html",
        tables=tables,
        everyone=tuple(fight.fighters.values()),
        absent=fight.absent,
        rolled=fight.rolled,
        abandoned=fight.abandoned,
        quiet=quiet,
    )


@register.inclusion_tag("fights/tug.html")
def tug_of_war(fight: FightView) -> dict[str, Any]:
    total = fight.latest.total if fight.latest else 0
    knot = 150 - 130 * max(-ROPE_REACH, min(total, ROPE_REACH)) // ROPE_REACH
    return {"fight": fight, "total": total, "knot": knot}


@register.filter
def kind_name(encounter: Encounter) -> str:
    return str(PRESENTERS[encounter.kind].label)


@register.filter
def end_label(encounter: Encounter) -> str:
    return str(PRESENTERS[encounter.kind].end)


@register.filter
def part(encounter: Encounter, name: str) -> str:
    """The template that draws this part of this kind of encounter."""
    return f"{PRESENTERS[encounter.kind].folder}/{name}.html"


@register.simple_tag
def sentences(entry: CombatLogEntry, kind: str, reader: Reader) -> list[str]:
    """All of an entry that the reader may know."""
    note, word = note_of(entry, reader), PRESENTERS[kind].word_event
    events = (word(event, reader.campaign) for event in events_of(entry, kind, reader))
    return [*([word_note(note)] if note else []), *events]


@register.simple_tag
def summary(entry: CombatLogEntry, kind: str, reader: Reader) -> str:
    """The action that an entry begins, for an undo. Closing a phase may have taken many entries."""
    closing = [_("The phase was closed.")] if entry.action.verb == "encounter.close_phase" else []
    automatic = [f"{entry.action.get_automatic_display()}."] if entry.action.automatic else []
    told = [*automatic, *closing, *sentences(entry, kind, reader)[:2]]
    # A sentence may end in a reason that somebody typed, with no full stop.
    return " ".join(f"{one}." if one[-1:].isalnum() else one for one in told)


@register.filter
def fate_sentence(fate: Fate, name: str) -> str:
    return word_fate(fate) % {"name": name}


@register.filter
def owed(kind: str) -> str:
    return str(OWED[kind])


@register.filter
def phases(fight: FightView) -> list[Phase]:
    """Rewards are a step only in a fight that has come to them."""
    steps = [Phase.VOTE, Phase.SPENDS, Phase.TURNS]
    return [*steps, Phase.REWARDS] if fight.phase is Phase.REWARDS else steps


@register.filter
def winning_ways(fight: FightView) -> str:
    ways = SIDES**fight.yet_to_roll
    return _("%(some)s of the %(all)s") % {"some": (fight.chance or 0) * ways, "all": ways}


@register.filter
def chance_with(fight: object, modifier: int) -> Fraction | None:
    return fight.gm.chance_with(modifier) if isinstance(fight, FightView) and fight.gm else None


@register.filter
def closing(sight: Sight) -> WarnedForm:
    return WarnedForm(PRESENTERS[sight.encounter.kind].warnings(sight))
