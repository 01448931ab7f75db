"""Dice that remember their faces, so that taking a roll back is never a way to roll again.

Each roll has a purpose, such as a round, a shooter and a shot, so that a change to one roll shifts no other's dice.
Faces that stand are `Roll` rows. Those that were undone or held back are kept by their owner, such as an encounter,
and come up again when the same purpose is next rolled. Whoever gives up a kept face must tell the table.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from rolnegro.campaigns.dice import Dice
from rolnegro.campaigns.models import Action
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import Address, address_of, addressing
from rolnegro.scenes.models import Post, Roll

Faces = dict[str, list[list[int]]]
"""By purpose, as [sides, face] pairs."""


@dataclass
class RollDice:
    """The dice of one roll. Its `kept` faces come up first, and move to `faces` as they do."""

    source: Dice
    kept: list[list[int]] = field(default_factory=list)
    faces: list[list[int]] = field(default_factory=list)

    def __call__(self, sides: int) -> int:
        again = next((pair for pair in self.kept if pair[0] == sides), None)
        if again:
            self.kept.remove(again)
        self.faces.append(again or [sides, self.source(sides)])
        return self.faces[-1][1]

    def record(self, act: Act, post: Post, purpose: str) -> None:
        """Stores the faces, for the readers of the post that tells the roll."""
        record_rolls(act, {purpose: self.faces}, post, address_of(post))


class KeptDice:
    """The dice of one action. Call it with a purpose to get that purpose's `RollDice`."""

    def __init__(self, source: Dice, kept: Faces) -> None:
        self._source, self._kept = source, kept
        self._rolls: dict[str, RollDice] = {}

    def __call__(self, purpose: str) -> RollDice:
        self._rolls[purpose] = RollDice(self._source, list((self._kept | self.asked).get(purpose, [])))
        return self._rolls[purpose]

    @property
    def asked(self) -> Faces:
        """The faces that came up, each purpose's followed by any kept ones that it did not need this time."""
        return {purpose: faces for purpose, one in self._rolls.items() if (faces := one.faces + one.kept)}

    @property
    def unused(self) -> Faces:
        """The kept faces that have not come up."""
        spare = {purpose: one.kept for purpose, one in self._rolls.items() if one.kept}
        return without(self._kept, self._rolls) | spare


def record_rolls(act: Act, faces: Faces, post: Post | None, address: Address) -> None:
    audience = addressing(act, address)
    Roll.unfiltered.bulk_create(
        Roll(post=post, purpose=purpose, faces=rolled, **audience) for purpose, rolled in faces.items()
    )


def rolled_in(actions: Iterable[Action | int]) -> Faces:
    return dict(Roll.unfiltered.filter(action__in=actions).values_list("purpose", "faces"))


def put_back(kept: Faces, undone: Faces) -> Faces:
    """Keeps undone faces. They come up before those that were kept already, which had been rolled after them."""
    return kept | {purpose: faces + kept.get(purpose, []) for purpose, faces in undone.items()}


def without(faces: Faces, purposes: Collection[str]) -> Faces:
    return {purpose: known for purpose, known in faces.items() if purpose not in purposes}
