"""Cards in a fight: those that a fighter brings to it, and those that the foe deals."""

from collections.abc import Callable

from combat.abilities import FIGHTING
from combat.card_rules.triggers import OwnTest
from combat.cards import HeldCard, Severity
from combat.fight.events import CardDealt, CardsPlayed, SituationsSet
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
    _react(move, who, play, margin, lambda *_: True)


def tells_apart(move: Move, who: str, old: Turn, margin: int) -> bool:
    """Whether the cards that were held would have answered this margin otherwise."""
    if not all(_matches(move, one.trigger, margin) for one in old.reactions):
        return True
    watching = Play(move.sheets[who], move.house, None, "").watching(FIGHTING, margin)
    return any(
        not (_is_newcomer(move, held) or _matches(move, trigger, old.score.raw_margin))
        for held, _, trigger in watching
    )


def answer_correction(move: Move, who: str, before: int) -> None:
    """Only the rules that tell the margin from the one `before` are taken back, or set off."""
    turn, sheet = move.fight.fighter(who).turn, move.sheets[who]
    assert turn is not None
    margin = turn.score.raw_margin
    kept = tuple(one for one in turn.reactions if _matches(move, one.trigger, margin))
    move.take_back(who, [effect for one in turn.reactions if one not in kept for effect in one.effects])
    move.update_turn(who, reactions=kept)

    def is_new(held: HeldCard, number: int, trigger: OwnTest) -> bool:
        # A card that the old margin shed had no say in its later rules.
        had_its_say = sheet.holds(held.key) and _matches(move, trigger, before)
        return not had_its_say and all((one.card, one.rule) != (held.key, number) for one in kept)

    _react(move, who, _play(move, who), margin, is_new)


def deal(move: Move, who: str, severity: Severity | None) -> None:
    """A card that would be final waits for the rewards, which can cancel it and all that it did."""
    name, dealt = move.fight.fighter(who).name, []
    for card in move.fight.foe.stakes.of(severity):
        play = _play(move, who)
        dealt.append(Dealt(play.deal(card), tuple(play.final), tuple(play.effects)))
        move.tell(CardDealt(name, card, tuple(play.final)))
        _record(move, who, play)
    move.update_turn(who, cards=tuple(dealt))


def _react(
    move: Move, who: str, play: Play, margin: int, is_new: Callable[[HeldCard, int, OwnTest], bool]
) -> None:
    turn = move.fight.fighter(who).turn
    assert turn is not None
    reactions = list(turn.reactions)
    for held, number, trigger in play.watching(FIGHTING, margin):
        if not _is_newcomer(move, held) and is_new(held, number, trigger):
            start = len(play.effects)
            play.final.clear()
            play.meet(held, number)
            done = tuple(play.effects[start:])
            reactions.append(Reaction(held.key, number, trigger, tuple(play.final), done))
    move.update_turn(who, reactions=tuple(reactions))
    _record(move, who, play, private=who)


def _matches(move: Move, trigger: OwnTest, margin: int) -> bool:
    return trigger.matches(FIGHTING, margin, move.house.classes)


def _is_newcomer(move: Move, held: HeldCard) -> bool:
    """A card that the roll itself brought does not answer it."""
    return held.key.startswith(f"{move.fight.key}-")


def _play(move: Move, who: str) -> Play:
    key = f"{move.fight.key}-{move.fight.card_plays}-"
    move.update(card_plays=move.fight.card_plays + 1)
    return Play(move.sheets[who], move.house, move.dice, key, provisional=True)


def _record(move: Move, who: str, play: Play, private: str = "") -> None:
    name = move.fight.fighter(who).name
    for effect in play.effects:
        move.affect(who, effect)
    if play.played:
        move.tell(CardsPlayed(name, tuple(play.played), private))
