"""Arguing earns no reroll: what a correction or an undo takes back, and play brings back, comes as it was."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain

from combat.card_rules.marks import Due
from combat.cards import HeldCard
from combat.effects import Attach
from combat.fight.move import Move
from combat.fight.state import Fight, Phase, Reaction, Thrown
from combat.hands.playing import Play
from combat.sheets import Sheet


def undone_to(earlier: Fight, current: Fight, *, new_dice: bool = False) -> Fight:
    """The earlier fight remembers what has been rolled since, unless a spend or a withdrawal is open again."""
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
    """
    thrown, start = move.turn_of(who).thrown, len(play.played)
    known = next((one for one in (*thrown, *move.fight.undone.get(who, ())) if one.purpose == purpose), None)
    if known:
        again = iter(known.faces)
        play.dice = (lambda _sides: next(again)) if known.faces else None
    yield
    play.dice = move.dice
    rolled = [one.faces for one in play.played[start:] if one.faces or one.due]
    if rolled and not known:
        move.update_turn(who, thrown=(*thrown, Thrown(purpose, tuple(chain(*rolled)))))


def set_aside(move: Move, who: str) -> None:
    """Before the foe's cards are taken back: their marks tell of any roll made for them outside the fight."""
    turn = move.turn_of(who)
    held = filter(None, (move.sheets[who].held(dealt.held.key) for dealt in turn.cards))
    move.update_turn(who, set_aside=(*held, *turn.set_aside))


def restore_marks(move: Move, who: str, play: Play, held: HeldCard) -> None:
    """A card that is dealt again owes no roll that was made for it, and renews no try."""
    title, now = held.card.title, play.sheet.held(held.key)
    marks = next((one.marks for one in move.turn_of(who).set_aside if one.card.title == title), None)
    if marks is None or now is None or marks == now.marks:
        return
    for mark in now.marks:
        play.detach(held, mark)
    for mark in marks:
        play.attach(held, mark)
    made = [rule for number, rule in enumerate(held.card.rules) if Due(number) not in marks]
    play.played = [one for one in play.played if one.title != title or one.due not in made]


def was_rolled_since(reaction: Reaction, sheet: Sheet) -> bool:
    """Whether it left a roll owed, which has been made outside the fight. That roll stands."""
    held, owed = sheet.held(reaction.card), Due(reaction.rule)
    if held is None or owed in held.marks:
        return False
    return Attach(held.key, held.card.title, owed) in reaction.effects
