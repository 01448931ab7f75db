"""An encounter's dice. Arguing earns no reroll: a purpose whose faces are known gets them again.

An engine asks for dice by a purpose, such as a round, a shooter and a shot, so a change to one shot does not shift
the dice of the next. The encounter keeps the faces until players can choose again, which is what lets an undone
roll repeat, and a held round be played anew for each ruling.
"""

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import BLIND, Address, addressing
from rolnegro.scenes.models import Post, Roll
from rolnegro.scenes.posting import Faces, Throw


class Throws:
    """The dice of one step."""

    def __init__(self, act: Act, kept: Faces) -> None:
        self._act = act
        self._kept = kept
        self._throws: dict[str, Throw] = {}

    def __call__(self, purpose: str) -> Throw:
        known = self._throws[purpose].faces if purpose in self._throws else self._kept.get(purpose, [])
        self._throws[purpose] = Throw(self._act.dice, list(known))
        return self._throws[purpose]

    @property
    def faces(self) -> Faces:
        return {purpose: throw.faces for purpose, throw in self._throws.items() if throw.faces}

    def keep(self, post: Post | None, address: Address) -> None:
        self._record(self.faces, post, address)

    def keep_unused(self) -> None:
        """For a step that makes the encounter forget its faces, so that undoing it brings them back."""
        unused = {purpose: faces for purpose, faces in self._kept.items() if purpose not in self.faces}
        self._record(unused, None, BLIND)

    def _record(self, thrown: Faces, post: Post | None, address: Address) -> None:
        fields = {"post": post, **addressing(self._act, address)}
        Roll.objects.bulk_create(
            Roll(purpose=purpose, faces=faces, **fields) for purpose, faces in thrown.items()
        )
