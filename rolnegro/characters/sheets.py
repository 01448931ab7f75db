"""What holds for a character's sheets in any rule system."""

from collections.abc import Mapping

from rolnegro.characters.models import RATINGS, Character
from rolnegro.characters.sheet_kinds import SHEET_KINDS, Standing

_DRAFTS = {"group_fights": "stored_draft", "sombra": "stored_sombra_draft"}


def standing(character: Character) -> Standing:
    """The worst that any of their sheets gives."""
    each = (kind.standing(kind.unfiltered(character)) for kind in SHEET_KINDS.values())
    return max(each, key=lambda one: one.severity, default=Standing.IN_PLAY)


def drafted_numbers(character: Character, system: str) -> dict[str, int]:
    """What the player asks for on one system's sheet, until the GM approves the character."""
    return RATINGS.load(getattr(character, _DRAFTS[system]))


def save_drafted_numbers(character: Character, by_system: Mapping[str, Mapping[str, int]]) -> None:
    """Inside an action. The drafts of systems that are not named stay as they are."""
    for system, numbers in by_system.items():
        setattr(character, _DRAFTS[system], RATINGS.dump(dict(numbers)))
    character.save(update_fields=[_DRAFTS[system] for system in by_system])
