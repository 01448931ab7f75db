"""What has happened to a character's pools and cards, with the card that caused each change."""

from collections.abc import Iterable
from dataclasses import replace

from combat.card_rules.consequences import Gain, Trade
from combat.cards import HeldCard
from combat.effects import Deal, Discard, Effect, FateChange, inverse
from rolnegro.characters.models import Cause, Character, LedgerLine

_UNDOING = (Cause.UNDO, Cause.CORRECTION, Cause.REFUND)
_NAMING_NO_CARD = (Cause.CREATION, Cause.GM, Cause.ENCOUNTER, Cause.TEST, *_UNDOING)
"""The reason of any other line is the title of the card that acted, if one did."""


def card_history(character: Character) -> dict[int, Effect]:
    """A character's effects in order, by line id. Release 0.1.0 stored no sources, so those are worked out."""
    past = _Past()
    for line in character.unfiltered_ledger.order_by("pk"):
        if isinstance(effect := line.effect, Effect):
            is_sourced = "source" in line.kind.effect_format.data(line.stored_effect)
            past.add(line, effect if is_sourced else replace(effect, source=past.source_of(line, effect)))
    return past.effects


class _Past:
    def __init__(self) -> None:
        self.effects: dict[int, Effect] = {}
        self._hand: dict[str, HeldCard] = {}
        self._discarded: dict[str, LedgerLine] = {}
        self._action = 0
        self._handled: list[HeldCard] = []
        """The cards that the latest action has dealt or discarded so far, the last first."""

    def add(self, line: LedgerLine, effect: Effect) -> None:
        self.effects[line.pk] = effect
        self._handled, self._action = self._handled_by(line), line.action_id
        if isinstance(effect, Deal):
            self._hand[effect.held.key] = effect.held
        elif isinstance(effect, Discard):
            self._hand.pop(effect.held.key, None)
            self._discarded[effect.held.key] = line
        if isinstance(effect, Deal | Discard):
            self._handled.insert(0, effect.held)

    def source_of(self, line: LedgerLine, effect: Effect) -> str:
        if isinstance(effect, Deal) and (gone := self._discarded.get(effect.held.key)):
            dealt_anew = gone.cause in _UNDOING and line.cause not in _UNDOING
            if not dealt_anew:
                return effect.held.key
        if line.cause in _UNDOING:
            undone = inverse(effect)
            return next((one.source for one in reversed(self.effects.values()) if one == undone), "")
        handled = self._handled_by(line)
        cards = [*handled, *self._hand.values()]
        if line.cause not in _NAMING_NO_CARD:
            cards = [one for one in cards if _is_named(one, line.reason)]
            if isinstance(effect, Discard) and effect.held.key in (one.key for one in cards):
                return effect.held.key
            if not isinstance(effect, Deal):
                return _first(cards)
        if isinstance(effect, Deal) and line.cause != Cause.GM:
            return _first(one for one in cards if self._could_deal(one, effect.held))
        return _first(handled) if isinstance(effect, FateChange) and line.cause == Cause.TEST else ""

    def _handled_by(self, line: LedgerLine) -> list[HeldCard]:
        return self._handled if line.action_id == self._action else []

    def _could_deal(self, parent: HeldCard, child: HeldCard) -> bool:
        """Whether a rule of the parent deals the child. A card that is traded has just left the hand."""
        ways = [Gain(child.card.title), *([] if parent.key in self._hand else [Trade(child.card.title)])]
        return any(line.consequence in ways for rule in parent.card.rules for line in rule.lines)


def _is_named(held: HeldCard, reason: str) -> bool:
    """Whether a line's reason is this card's title, which the dice may follow in brackets."""
    return reason == held.card.title or reason.startswith(f"{held.card.title} (")


def _first(cards: Iterable[HeldCard]) -> str:
    return next((one.key for one in cards), "")
