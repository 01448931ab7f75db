"""The words on a character's page, which are not part of the sheet and leave no line in the ledger."""

from dataclasses import dataclass

from rolnegro.characters.models import NAMES, Character


@dataclass(frozen=True)
class Profile:
    name: str
    description: str = ""
    investigative: tuple[str, ...] = ()

    def save_to(self, character: Character) -> None:
        character.name, character.description = self.name, self.description
        character.stored_investigative = NAMES.dump(self.investigative)
        character.save()
