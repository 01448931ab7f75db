"""The words on a character's page, which are not part of the sheet and leave no line in the ledger."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from rolnegro.campaigns.write_path import Act
from rolnegro.characters import texts
from rolnegro.characters.models import NAMES, Character, Tab


@dataclass(frozen=True)
class Profile:
    """A character's name and words. The description is plain text or `Html`, and `seen` its version when opened."""

    name: str
    description: str = ""
    investigative: tuple[str, ...] = ()
    seen: str = ""
    extras: tuple[Callable[[Act, Character], None], ...] = ()
    """Each stores what was written in a field that a feature added."""

    @classmethod
    def of(cls, character: Character) -> Self:
        return cls(character.name, character.description, character.investigative)

    def save_to(self, act: Act, character: Character) -> None:
        character.name = self.name
        character.stored_investigative = NAMES.dump(self.investigative)
        character.save()
        texts.write(act, character, Tab.DESCRIPTION, self.description, self.seen)
        for save in self.extras:
            save(act, character)
