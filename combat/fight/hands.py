"""Cards in a fight: those that a fighter brings to it, and those that the foe deals."""

from combat.abilities import FIGHTING
from combat.cards import Severity
from combat.fight.events import CardDealt, CardsPlayed, FateChanged, SituationsSet
from combat.fight.move import Move
from combat.fight.state import Dealt, Fight, Phase, Reaction, Turn
from combat.hands import burdens
from combat.hands.playing import Play
from combat.sheets import Named, Sheet


def modifiers(fight: Fight, sheet: Sheet) -> tuple[Named, ...]:
    """A turn is a test of Fighting."""
    return burdens.modifiers(sheet, FIGHTING, fight.settings.house, fight.situations)


def set_situations(move: Move, situations: tuple[str, ...]) -> None:
    move.require(Phase.VOTE, Phase.SPENDS, Phase.TURNS)
    move.update(situations=situations)
    move.tell(SituationsSet(situations))


def answer_roll(move: Move, who: str, margin: int) -> None:
    """The cards already held answer the roll as they would any test, with its margin before the cap."""
    play = _play(move, who)
    play.use_modifiers(FIGHTING, move.fight.situations)
    _react(move, who, play, margin, ())


def answer_correction(move: Move, who: str, old: Turn, margin: int) -> None:
    """Only the rules that tell the two margins apart are taken back, or set off."""
    classes = move.house.classes
    kept = tuple(one for one in old.reactions if one.trigger.matches(FIGHTING, margin, classes))
    for reaction in reversed(old.reactions):
        if reaction not in kept:
            move.take_back(who, reaction.effects)
    _react(move, who, _play(move, who), margin, kept, before=old.score.raw_margin)


def deal(move: Move, who: str, severity: Severity | None) -> None:
    """A card that would be final waits for the rewards, which can cancel it and all that it did."""
    name, dealt = move.fight.fighter(who).name, []
    for card in move.fight.foe.stakes.of(severity):
        play = _play(move, who, provisional=True)
        dealt.append(Dealt(play.deal(card), tuple(play.final), tuple(play.effects)))
        move.tell(CardDealt(name, card, tuple(play.final)))
        _record(move, who, play)
    move.update_turn(who, cards=tuple(dealt))


def _react(
    move: Move, who: str, play: Play, margin: int, kept: tuple[Reaction, ...], before: int | None = None
) -> None:
    reactions = list(kept)
    for held, number, trigger in play.watching(FIGHTING, margin):
        is_newcomer = held.key.startswith(f"{move.fight.key}-")
        if not is_newcomer and (before is None or not trigger.matches(FIGHTING, before, move.house.classes)):
            start = len(play.effects)
            play.meet(held, number)
            reactions.append(Reaction(trigger, tuple(play.effects[start:])))
    move.update_turn(who, reactions=tuple(reactions))
    _record(move, who, play, private=who)


def _play(move: Move, who: str, *, provisional: bool = False) -> Play:
    key = f"{move.fight.key}-{move.fight.card_plays}-"
    move.update(card_plays=move.fight.card_plays + 1)
    return Play(move.sheets[who], move.house, move.dice, key, provisional=provisional)


def _record(move: Move, who: str, play: Play, private: str = "") -> None:
    name = move.fight.fighter(who).name
    for effect in play.effects:
        move.affect(who, effect)
    if play.played:
        move.tell(CardsPlayed(name, tuple(play.played), private))
    if play.fate:
        move.tell(FateChanged(name, play.fate))
