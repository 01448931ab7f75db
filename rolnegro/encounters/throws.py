"""An encounter's dice. Arguing earns no reroll: a purpose whose faces are known gets them again."""

from collections.abc import Mapping

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import BLIND, Address, addressing
from rolnegro.scenes.models import Post, Roll
from rolnegro.scenes.posting import Throw

Faces = dict[str, list[list[int]]]
"""By purpose, as [sides, face] pairs."""


class Throws:
    """The dice of one step."""

    def __init__(self, act: Act, kept: Mapping[str, list[list[int]]]) -> None:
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
