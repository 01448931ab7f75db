"""Taking effects back, after a sheet has moved on. A card goes with all that became of it.

A `history` is every effect that the sheet has had, in order, up to now.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from combat.card_rules.consequences import PUSHES
from combat.cards import count
from combat.effects import (
    Attach,
    Deal,
    Detach,
    Discard,
    Effect,
    FateChange,
    PoolChange,
    PushChange,
    RatingChange,
    Retract,
    applied,
    fitted,
    inverse,
    ruling,
)
from combat.sheets import Sheet, Verdict

Points = PoolChange | PushChange


@dataclass
class Reversal:
    """The `effects` that take something back, and the `sheet` that they leave.

    `misfits` are the places, among the effects to take back, of those that their inverse no longer undoes.
    """

    sheet: Sheet
    effects: list[Effect] = field(default_factory=list)
    misfits: set[int] = field(default_factory=set)

    def affect(self, effect: Effect) -> bool:
        """Apply what fits, and say whether that was all."""
        if isinstance(effect, Discard):
            # With the marks that it has now, so that an undo gives it back as it was.
            effect = replace(effect, held=self.sheet.held(effect.held.key) or effect.held)
        if part := fitted(effect, self.sheet):
            self.sheet = applied(part, self.sheet)
            self.effects.append(part)
        return part == effect


@dataclass(frozen=True)
class Lineage:
    """A card, then those that it was traded for or dealt, and so on: their keys, and every effect on or by them."""

    cards: tuple[str, ...]
    effects: tuple[Effect, ...]

    @property
    def victims(self) -> list[Discard]:
        """The discards of other cards that it caused, and that still stand."""
        last = {one.held.key: one for one in self.effects if isinstance(one, Deal | Discard)}
        return [one for key, one in last.items() if isinstance(one, Discard) and key not in self.cards]


def lineage(card: str, history: Iterable[Effect]) -> Lineage:
    """A card's lineage since it was last dealt, because a step that is undone and made again deals the same keys."""
    cards, effects = [card], list[Effect]()
    for effect in history:
        if isinstance(effect, Deal) and effect.is_new:
            if effect.held.key == card:
                cards, effects = [card], []
            elif effect.source in cards:
                cards.append(effect.held.key)
            elif effect.held.key in cards:
                cards.remove(effect.held.key)
        if _concerns(effect, cards):
            effects.append(effect)
    return Lineage(tuple(dict.fromkeys(cards)), tuple(effects))


def reversal(effects: Sequence[Effect], history: Sequence[Effect], sheet: Sheet) -> Reversal:
    """Takes effects back: each card that they dealt is erased, and the rest is inverted as far as it fits.

    Nothing brings back a card that was taken back in the meantime, or gives its costs back twice.
    """
    dealt = _cards_dealt(effects, history)
    erased = {card for one in dealt.values() for card in one.cards}
    # A retraction that is itself being taken back does not count.
    undoing = [inverse(one) for one in reversed(effects) if isinstance(one, Retract)]
    gone = erased | _retracted(effects, [*history, *undoing])
    done, points = Reversal(sheet), list[tuple[int, Points]]()
    raised = {place: one for place, one in enumerate(effects) if isinstance(one, RatingChange) and one.by > 0}
    for place, effect in reversed(list(enumerate(effects))):
        if _concerns(effect, gone):
            continue
        if isinstance(effect, Points):
            points.append((place, effect))
        elif place not in raised and not done.affect(inverse(effect)):
            done.misfits.add(place)
    for place, line in dealt.items():
        if line.cards[0] in _retracted(effects, history):
            continue
        own = [one for one in effects if _concerns(one, line.cards)]
        if not _is_as_dealt(line, own, sheet):
            done.misfits.add(place)
        _erase(done, line)
        _restore(done, [one for one in line.victims if one.held.key not in erased], history)
        if len(line.effects) > len(own):
            done.affect(Retract(line.cards))
        points += [(place, one) for one in line.effects if isinstance(one, Points)]
    _give_back(done, points)
    # After the points, since a rating cannot come down past its pool.
    done.misfits |= {place for place, one in raised.items() if not done.affect(inverse(one))}
    if spared := _reprieved(sheet, done.sheet):
        done.affect(ruling(done.sheet, lifted=spared))
        done.misfits |= dealt.keys()
    return done


def _restore(done: Reversal, victims: Iterable[Discard], history: Sequence[Effect]) -> None:
    """Brings back each discarded card that has been neither taken back nor moved since."""
    for victim in victims:
        key = victim.held.key
        moves = [one for one in history if isinstance(one, Deal | Discard) and one.held.key == key]
        if moves[-1] is victim and key not in _retracted((), history):
            done.affect(Deal(victim.held, restored=True, source=victim.source))


def _reprieved(before: Sheet, after: Sheet) -> list[Verdict]:
    """The verdicts to lift. A final card is no longer final once taking back another leaves its count too low."""

    def unmet(sheet: Sheet) -> list[Verdict]:
        return [one for one in sheet.verdicts if count(sheet.hand, one.harm) < one.limit]

    return [one for one in unmet(after) if one not in unmet(before)]


def _cards_dealt(effects: Sequence[Effect], history: Sequence[Effect]) -> dict[int, Lineage]:
    """The lineage of each card dealt or brought back, by its effect's place, unless it is within an earlier one."""
    found: dict[int, Lineage] = {}
    for place, effect in enumerate(effects):
        if isinstance(effect, Deal) and effect.is_new:
            card = effect.held.key
        elif isinstance(effect, Retract) and not effect.on:
            card = effect.cards[0]
        else:
            continue
        if not any(card in one.cards for one in found.values()):
            found[place] = lineage(card, history)
    return found


def _retracted(effects: Sequence[Effect], history: Iterable[Effect]) -> set[str]:
    """Which of the cards that these effects knew have been taken back. A later one may bear the same key."""
    cards, is_later = set[str](), False
    for effect in history:
        if isinstance(effect, Retract):
            cards = cards | {*effect.cards} if effect.on else cards - {*effect.cards}
        elif isinstance(effect, Deal) and effect.is_new and not is_later:
            cards.discard(effect.held.key)
        is_later = is_later or any(effect is last for last in effects[-1:])
    return cards


def _concerns(effect: Effect, cards: Collection[str]) -> bool:
    if isinstance(effect, Deal | Discard) and effect.held.key in cards:
        return True
    return effect.source in cards or (isinstance(effect, Attach | Detach) and effect.card in cards)


def _is_as_dealt(line: Lineage, own: Sequence[Effect], sheet: Sheet) -> bool:
    """Whether the hand has just what its `own` effects left of it, and it has done no harm since."""
    held = {one.held.key: isinstance(one, Deal) for one in own if isinstance(one, Deal | Discard)}
    same_hand = all(sheet.holds(card) == held.get(card, False) for card in line.cards)
    later_fall = any(isinstance(one, FateChange) and one not in own for one in line.effects)
    same_hand = same_hand and all(one in own for one in line.victims)
    return same_hand and _costs(line.effects) == _costs(own) and not later_fall


def _costs(effects: Iterable[Effect]) -> set[tuple[str, int]]:
    totals: dict[str, int] = defaultdict(int)
    for effect in effects:
        if isinstance(effect, Points):
            totals[_pool(effect)] += effect.by
    return {(pool, total) for pool, total in totals.items() if total}


def _erase(done: Reversal, line: Lineage) -> None:
    """Erases a lineage but for its points, which are given back together. A fall with no verdict is just inverted."""
    falls = [one for one in line.effects if isinstance(one, FateChange)]
    if verdicts := [one for one in done.sheet.verdicts if one.by in line.cards]:
        done.affect(replace(ruling(done.sheet, lifted=verdicts), source=line.cards[0]))
    elif falls and falls[-1].after.is_worse_than(falls[-1].before) and not done.sheet.verdicts:
        done.affect(inverse(falls[-1]))
    for held in done.sheet.hand:
        if held.key in line.cards:
            done.affect(Discard(held))


def _give_back(done: Reversal, changes: Collection[tuple[int, Points]]) -> None:
    """Changes to one pool count as their sum. Fitted one by one, a spend and its refund could mint points."""
    for pool in dict.fromkeys(_pool(one) for _, one in changes):
        own = [(place, one) for place, one in changes if _pool(one) == pool]
        by_source: dict[str, int] = defaultdict(int)
        for _, one in own:
            by_source[one.source] -= one.by
        whole = replace(own[0][1], by=sum(by_source.values()), source="")
        possible, start = fitted(whole, done.sheet), len(done.effects)
        left = possible.by if isinstance(possible, Points) else 0
        if left != whole.by:
            done.misfits |= {place for place, _ in own}
        # Each card gets its own share back, so that its account stays right. The last line makes up the sum.
        shares = [replace(whole, by=share, source=source) for source, share in by_source.items() if source]
        while shares and (left or not whole.by):
            share = next((one for one in shares if fitted(one, done.sheet) == one), shares[0])
            shares = [one for one in shares if one is not share]
            done.affect(share)
        given = sum(one.by for one in done.effects[start:] if isinstance(one, Points))
        done.affect(replace(whole, by=left - given))


def _pool(change: Points) -> str:
    return change.ability if isinstance(change, PoolChange) else PUSHES
