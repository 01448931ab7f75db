"""Cards in a fight: those that a fighter brings to it, and those that the foe deals."""

from collections.abc import Callable
from dataclasses import replace

from combat.abilities import FIGHTING
from combat.card_rules.triggers import OwnTest
from combat.cards import Card, HeldCard, Severity
from combat.effects import ruling
from combat.fight import no_rerolls, outcome
from combat.fight.events import CardDealt, CardsPlayed, SituationsSet
from combat.fight.move import Move
from combat.fight.state import Dealt, Fight, Phase, Reaction, Turn
from combat.hands import held_effects
from combat.hands.playing import Play
from combat.hands.prospects import Prospect, acts_before_tests, prospect
from combat.margins import Setback
from combat.sheets import Named, Sheet


def modifiers(fight: Fight, sheet: Sheet, face: int = 0) -> tuple[Named, ...]:
    """What a fighter's cards add to their turn, which is a test of Fighting."""
    return held_effects.modifiers(sheet, FIGHTING, fight.settings.house, fight.situations, face)


def setbacks(fight: Fight, sheet: Sheet, face: int = 0) -> tuple[Setback, ...]:
    return held_effects.setbacks(sheet, FIGHTING, fight.settings.house, fight.situations, face)


def prospect_of(fight: Fight, sheet: Sheet) -> Prospect:
    return prospect(sheet, FIGHTING, fight.settings.house, fight.situations)


def brace(move: Move, who: str) -> None:
    """Cards act before the roll is read. No correction takes that back, as it rests on no margin."""
    if not acts_before_tests(move.sheets[who]):
        return
    play, reactions = _play(move, who), []
    with no_rerolls.same_faces(move, who, play, "before"), play.one_die():
        for held, number, trigger in play.watching(FIGHTING, before=True):
            reactions.append(_reaction(play, held, number, trigger))
    move.update_turn(who, reactions=tuple(reactions))
    _record(move, who, play, private=who)


def set_situations(move: Move, situations: tuple[str, ...]) -> None:
    move.require(Phase.VOTE, Phase.SPENDS, Phase.TURNS)
    move.update(situations=situations)
    move.tell(SituationsSet(situations))


def answer_roll(move: Move, who: str, margin: int) -> None:
    """The cards already held answer the roll as they would any test, with its margin before the cap."""
    play = _play(move, who)
    play.use_modifiers(FIGHTING, move.fight.situations)
    _react(move, who, play, margin, lambda *_: True)


def show_roll(move: Move, who: str, margin: int) -> None:
    """The other fighters' cards answer the roll as it fell. No correction takes that back, and any d6 is left owed."""
    for other in move.fight.fighters:
        if other.key != who and other.fights:
            play = Play(
                move.sheets[other.key],
                move.house,
                None,
                f"{move.fight.key}-{move.fight.card_plays}-{other.key}-",
            )
            play.see_test(FIGHTING, margin)
            _record(move, other.key, play, private=other.key)


def tells_apart(move: Move, who: str, old: Turn, margin: int) -> bool:
    """Whether the cards that were held would have answered this margin otherwise."""
    if not all(_stands(move, who, one, margin) for one in old.reactions):
        return True
    watching = Play(_as_it_rolled(move, who), move.house, None, "").watching(FIGHTING, margin)
    brought = _brought(move, who)
    return any(
        not (held.key in brought or _matches(move, trigger, old.score.raw_margin))
        for held, _, trigger in watching
    )


def answer_correction(move: Move, who: str, before: int) -> None:
    """Takes back, or sets off, only the rules that answer the corrected margin otherwise than the one `before`."""
    turn, sheet = move.turn_of(who), move.sheets[who]
    margin = turn.score.raw_margin
    no_rerolls.withdraw_reactions(
        move, who, [one for one in turn.reactions if not _stands(move, who, one, margin)]
    )
    for known in turn.withdrawn_reactions:
        if move.sheets[who].holds(known.reaction.card) and _matches(move, known.reaction.trigger, margin):
            no_rerolls.bring_back_reaction(move, who, known)
    kept, brought = move.turn_of(who).reactions, _brought(move, who)

    def is_new(held: HeldCard, number: int, trigger: OwnTest) -> bool:
        # A card that the old margin shed had no say in its later rules.
        had_its_say = sheet.holds(held.key) and _matches(move, trigger, before)
        stands = any((one.card, one.rule) == (held.key, number) for one in kept)
        return not (had_its_say or stands or held.key in brought)

    _react(move, who, _play(move, who), margin, is_new)


def deal(move: Move, who: str, severity: Severity | None) -> None:
    """Deals the foe's cards. One that would be final waits for the rewards, which can cancel it and all that it did."""
    cards = move.fight.foe.stakes.of(severity)
    dealt = no_rerolls.bring_back(move, who, cards) or tuple(_deal_anew(move, who, card) for card in cards)
    move.update_turn(who, cards=dealt)


def _deal_anew(move: Move, who: str, card: Card) -> Dealt:
    play = _play(move, who)
    with no_rerolls.same_faces(move, who, play, f"deal {card.title}"):
        held = play.deal(card, move.turn_of(who).score.margin)
    move.tell(CardDealt(move.fight.fighter(who).name, card, tuple(play.final)))
    _record(move, who, play)
    return Dealt(held, tuple(play.final), tuple(play.effects))


def _react(
    move: Move, who: str, play: Play, margin: int, is_new: Callable[[HeldCard, int, OwnTest], bool]
) -> None:
    reactions = list(move.turn_of(who).reactions)
    for held, number, trigger in play.watching(FIGHTING, margin):
        if is_new(held, number, trigger):
            with no_rerolls.same_faces(move, who, play, f"answer {held.key} {number}"):
                reactions.append(_reaction(play, held, number, trigger))
    move.update_turn(who, reactions=tuple(reactions))
    _record(move, who, play, private=who)


def _reaction(play: Play, held: HeldCard, number: int, trigger: OwnTest) -> Reaction:
    start = len(play.effects)
    play.final.clear()
    play.meet(held, number)
    return Reaction(held.key, number, trigger, tuple(play.final), tuple(play.effects[start:]))


def _matches(move: Move, trigger: OwnTest, margin: int) -> bool:
    return trigger.matches(FIGHTING, margin, move.house.classes)


def _stands(move: Move, who: str, reaction: Reaction, margin: int) -> bool:
    return _matches(move, reaction.trigger, margin) or no_rerolls.was_rolled_since(reaction, move.sheets[who])


def _as_it_rolled(move: Move, who: str) -> Sheet:
    """The sheet without this fight's verdicts. Cards do nothing to the fallen, but a fall in this turn is no bar."""
    sheet = move.sheets[who]
    return replace(sheet, fate=ruling(sheet, lifted=outcome.own_verdicts(move, who)).after)


def _brought(move: Move, who: str) -> set[str]:
    """The cards that the roll itself dealt, and of those that they became. None of them answers the roll."""
    blows = (one for one in move.turn_of(who).blows if isinstance(one, Dealt) or not one.trigger.before)
    return move.lineage(who, [effect for blow in blows for effect in blow.effects])


def _play(move: Move, who: str) -> Play:
    key = f"{move.fight.key}-{move.fight.card_plays}-"
    move.update(card_plays=move.fight.card_plays + 1)
    return Play(_as_it_rolled(move, who), move.house, move.dice, key, provisional=True)


def _record(move: Move, who: str, play: Play, private: str = "") -> None:
    name = move.fight.fighter(who).name
    for effect in play.effects:
        move.affect(who, effect)
    if play.played:
        move.tell(CardsPlayed(name, tuple(play.played), private))
