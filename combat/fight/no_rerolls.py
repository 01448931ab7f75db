"""Arguing earns no reroll: what a correction or an undo takes back, and play brings back, comes as it was."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, cycle

from combat.card_rules.marks import Due
from combat.cards import Card, Harm, count, final_harms
from combat.effects import Attach, Deal, Retract, inverse
from combat.fight.events import CardDealt, CardTakenBack
from combat.fight.move import Move
from combat.fight.state import CardRoll, Dealt, Fight, Phase, Reaction, Withdrawn, WithdrawnReaction
from combat.hands.playing import Play
from combat.sheets import Sheet


def undone_to(earlier: Fight, current: Fight, *, new_dice: bool = False) -> Fight:
    """The fight after an undo. It remembers what was rolled since, unless a spend or a withdrawal is open again."""
    if earlier.phase in (Phase.VOTE, Phase.SPENDS) or earlier.absent < current.absent:
        return earlier
    undone = dict(current.undone)
    for fighter, turn in current.turns:
        if turn == earlier.fighter(fighter.key).turn:
            continue
        known = undone.pop(fighter.key, ())
        if not new_dice:
            undone[fighter.key] = (*known, *(one for one in turn.thrown if one.faces and one not in known))
    return replace(earlier, undone=undone)


@contextmanager
def same_faces(move: Move, who: str, play: Play, purpose: str) -> Iterator[None]:
    """A card that has rolled for this purpose shows those faces again, even where no die may be rolled.

    One that left its roll owed leaves it owed again, even where a die may be.
    Should a card taken since want more dice, the faces come round again.
    """
    thrown, start = move.turn_of(who).thrown, len(play.played)
    known = next((one for one in (*thrown, *move.fight.undone.get(who, ())) if one.purpose == purpose), None)
    if known:
        again = cycle(known.faces)
        play.dice = (lambda _sides: next(again)) if known.faces else None
    yield
    play.dice = move.dice
    rolled = [one.faces for one in play.played[start:] if one.faces or one.due]
    if rolled and not known:
        move.update_turn(who, thrown=(*thrown, CardRoll(purpose, tuple(chain(*rolled)))))


def withdraw(move: Move, who: str) -> None:
    """Take back the foe's cards. If one has been rolled for, treated or otherwise played, they are remembered."""
    turn = move.turn_of(who)
    for dealt in turn.cards:
        move.tell(CardTakenBack(move.fight.fighter(who).name, dealt.held.card.title))
    effects = move.take_back(who, [effect for dealt in turn.cards for effect in dealt.effects])
    if any(isinstance(one, Retract) for one in effects):
        move.update_turn(who, withdrawn=(*turn.withdrawn, Withdrawn(turn.cards, effects)))


def bring_back(move: Move, who: str, cards: tuple[Card, ...]) -> tuple[Dealt, ...]:
    """Remembered cards return as whatever they had become, even nothing, and count against today's hand."""
    withdrawn = move.turn_of(who).withdrawn
    known = next((one for one in withdrawn if tuple(dealt.held.card for dealt in one.cards) == cards), None)
    if known is None:
        return ()
    move.update_turn(who, withdrawn=tuple(one for one in withdrawn if one is not known))
    effects = [inverse(one) for one in reversed(known.effects)]
    hand, returned = move.sheets[who].hand, []
    for dealt in known.cards:
        became, final = move.lineage(who, dealt.effects), list[Harm]()
        for held in (one.held for one in effects if isinstance(one, Deal) and one.held.key in became):
            final += [harm for harm in final_harms(held, hand, move.house.limits) if harm not in final]
            hand += (held,)
        returned.append(replace(dealt, final=tuple(final)))
        move.tell(CardDealt(move.fight.fighter(who).name, dealt.held.card, tuple(final)))
    move.put_right(who, effects)
    return tuple(returned)


def withdraw_reactions(move: Move, who: str, reactions: Sequence[Reaction]) -> None:
    """Take back what held cards did. One that dealt a card which has been played since is remembered."""
    dealing = [one for one in reactions if any(isinstance(effect, Deal) for effect in one.effects)]
    for reaction in reversed(dealing):
        effects = move.take_back(who, reaction.effects)
        if any(isinstance(one, Retract) for one in effects):
            known = move.turn_of(who).withdrawn_reactions
            move.update_turn(who, withdrawn_reactions=(WithdrawnReaction(reaction, effects), *known))
    move.take_back(who, [effect for one in reactions if one not in dealing for effect in one.effects])
    move.update_turn(who, reactions=tuple(one for one in move.turn_of(who).reactions if one not in reactions))


def bring_back_reaction(move: Move, who: str, known: WithdrawnReaction) -> None:
    """Restores a reaction's cards as whatever they had become. One is final only for a count that is then higher."""
    turn, before = move.turn_of(who), move.sheets[who].hand
    move.put_right(who, [inverse(one) for one in reversed(known.effects)])
    hand, limits = move.sheets[who].hand, move.house.limits
    final = {
        harm: None
        for held in hand
        if held.key not in (one.key for one in before)
        for harm in final_harms(held, tuple(one for one in hand if one != held), limits)
        if count(hand, harm) > count(before, harm)
    }
    move.update_turn(
        who,
        reactions=(*turn.reactions, replace(known.reaction, final=tuple(final), cancelled=False)),
        withdrawn_reactions=tuple(one for one in turn.withdrawn_reactions if one is not known),
    )


def was_rolled_since(reaction: Reaction, sheet: Sheet) -> bool:
    """Whether a reaction left a roll owed, which has since been made outside the fight. That roll stands."""
    held, owed = sheet.held(reaction.card), Due(reaction.rule)
    if held is None or owed in held.marks:
        return False
    return Attach(held.key, held.card.title, owed) in reaction.effects
