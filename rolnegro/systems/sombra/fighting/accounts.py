"""The short account of a round or a phase: hits, wounds and falls first, then the rest, and the misses gathered.

It is made of the events that one reader was told, so it can say no more than they do.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.common.wording.articles import fit_articles
from rolnegro.common.wording.numbers import listed
from rolnegro.systems.sombra.terms import TERMS
from sombra.gunfight import events as e
from sombra.gunfight.events import Deed
from sombra.sheets import Condition
from sombra.tables import Severity


class Weight(Enum):
    """Where an event goes in the short account."""

    HEADING = auto()
    """It begins a round or a phase."""
    VERDICT = auto()
    """It stands outside any round, as the ending does."""
    GRAVE = auto()
    """Among the first lines, in bold."""
    LEADING = auto()
    """Among the first lines, which keep the order in which they happened."""
    FOLLOWING = auto()
    """After those lines, whenever it happened."""
    LESSER = auto()
    MISS = auto()
    DETAIL = auto()
    """It is told only with the dice."""


_HITS = (Deed.HITS, Deed.PIERCES_COVER, Deed.STRIKES)
_DEEDS = {
    **dict.fromkeys((*_HITS, Deed.BACKFIRES), Weight.LEADING),
    Deed.IS_FLOORED: Weight.GRAVE,
    **dict.fromkeys(
        (Deed.MISSES, Deed.HITS_COVER, Deed.SWINGS, Deed.IS_PARRIED, Deed.IS_DODGED), Weight.MISS
    ),
    **dict.fromkeys((Deed.SPRAYS, Deed.SWEEPS, Deed.STOPS_BURST, Deed.SWITCHES_TARGET), Weight.DETAIL),
    **dict.fromkeys((Deed.IS_STUNNED, Deed.IS_PUSHED, Deed.LOSES, Deed.BLEEDS), Weight.DETAIL),
}
_HARMS = {
    (None, True): gettext_lazy("no harm done"),
    (None, False): gettext_lazy("no harm done"),
    (Severity.TRIVIAL, True): gettext_lazy("a graze"),
    (Severity.LIGHT, True): gettext_lazy("a light wound"),
    (Severity.GRAVE, True): gettext_lazy("a grave wound"),
    (Severity.TRIVIAL, False): gettext_lazy("a knock"),
    (Severity.LIGHT, False): gettext_lazy("a hard blow"),
    (Severity.GRAVE, False): gettext_lazy("a crushing blow"),
}


def weigh(event: object) -> Weight:
    """The weight of a gunfight's event. A chase weighs its own, and leaves the shooting to this."""
    match event:
        case e.Round(stage=e.RoundStatus.PLAYED):
            return Weight.HEADING
        case e.Started() | e.Ended():
            return Weight.VERDICT
        case e.Became(condition=Condition.DYING | Condition.DEAD):
            return Weight.DETAIL  # The whole post leads with it.
        case e.Became(condition=condition):
            return Weight.LEADING if condition is Condition.UP else Weight.GRAVE
        case e.Hurt():
            return Weight.LEADING
        case e.Threw() | e.Reckoned():
            return Weight.DETAIL
        case e.Did(deed=deed):
            return _DEEDS.get(deed, Weight.LESSER)
    return Weight.LESSER


@dataclass(frozen=True)
class Sentence:
    """A `secret` sentence is not told to the whole table."""

    text: str
    secret: bool = False
    grave: bool = False


@dataclass
class Passage:
    """A round or a phase, with all its `events`. With no `heading` it is what lies outside them, told in full."""

    heading: Any = None
    events: list[Any] = field(default_factory=list)
    leading: list[Sentence] = field(default_factory=list)
    lesser: list[Sentence] = field(default_factory=list)


def account(
    events: Iterable[Any],
    secret: Collection[Any],
    word: Callable[[Any], str],
    weigh: Callable[[Any], Weight] = weigh,
) -> list[Passage]:
    passages: list[Passage] = []
    for event in events:
        weight = weigh(event)
        if weight is Weight.HEADING:
            passages.append(Passage(event))
        elif not passages or weight is Weight.VERDICT:
            passages.append(Passage(events=[event]))
        else:
            passages[-1].events.append(event)
    for passage in (one for one in passages if one.heading):
        misses = []
        told = sorted(_with_wounds(passage.events), key=lambda pair: weigh(pair[0]) is Weight.FOLLOWING)
        for event, wound in told:
            weight = weigh(event)
            if weight is Weight.MISS:
                misses.append(event)
            elif weight is not Weight.DETAIL:
                text = _word_hit(event, wound) if wound else word(event)
                place = passage.lesser if weight is Weight.LESSER else passage.leading
                place.append(Sentence(text, event in secret, weight is Weight.GRAVE))
        passage.lesser += _gathered(misses, secret)
    return passages


def _with_wounds(events: Iterable[Any]) -> list[tuple[Any, e.Hurt | None]]:
    """The events, with each wound joined to the hit that dealt it. Wounds land in the order of their hits."""
    joined: list[tuple[Any, e.Hurt | None]] = []
    on_their_way: list[tuple[str, int | None]] = []
    for event in events:
        if isinstance(event, e.Did) and event.deed in _HITS:
            on_their_way.append((event.other, len(joined)))
        elif isinstance(event, e.Did) and event.deed is Deed.BACKFIRES:
            on_their_way.append((event.name, None))
        elif isinstance(event, e.Hurt) and (
            hit := next((h for h in on_their_way if h[0] == event.name), None)
        ):
            on_their_way.remove(hit)
            if (place := hit[1]) is not None:
                joined[place] = joined[place][0], event
                continue
        joined.append((event, None))
    return joined


def _word_hit(hit: e.Did, wound: e.Hurt) -> str:
    sentence = _("%(name)s hits %(other)s: %(harm)s (%(location)s).") % {
        "name": hit.name or _("Someone unseen"),
        "other": hit.other,
        "harm": _HARMS[wound.severity, wound.lethal],
        "location": TERMS["location"][wound.location],
    }
    return fit_articles(sentence, hit.other)


def _gathered(misses: list[e.Did], secret: Collection[Any]) -> Iterator[Sentence]:
    for is_secret in (False, True):
        counts = Counter(one.name or _("Someone unseen") for one in misses if (one in secret) == is_secret)
        if counts:
            names = listed(f"{name} ×{count}" if count > 1 else name for name, count in counts.items())
            yield Sentence(_("Misses: %(names)s.") % {"names": names}, is_secret)
