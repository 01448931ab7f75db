"""Taking a step back can take a character out of play, as when it was the step that had saved them."""

import hashlib

from rolnegro.characters.models import Character
from rolnegro.characters.sheet_kinds import SHEET_KINDS, Standing
from rolnegro.encounters.notes import FateChange
from rolnegro.encounters.run import Run


class WouldFall(Exception):
    """The change would take these characters out of play. Send it again `confirmed` with this `key`."""

    def __init__(self, falls: list[FateChange], key: str) -> None:
        super().__init__(key)
        self.falls = falls
        self.key = key


class FateWatch:
    """Finds whose fate an undo or a refund changes. Make one before the sheets change."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._before = self._characters()

    def changes(self, confirmed: str) -> dict[str, FateChange]:
        """Who has fallen since or is back in play, by key. Any fall that the GM has not `confirmed` is refused."""
        changes = {
            key: change for key, now in self._characters().items() if (change := self._change(key, now))
        }
        falls = [one for one in changes.values() if one.fate is not Standing.IN_PLAY]
        key = hashlib.sha256(repr(falls).encode()).hexdigest()
        if falls and confirmed != key:
            raise WouldFall(falls, key)
        return changes

    def _characters(self) -> dict[str, Character]:
        keys = self._run.kind.participants(self._run.state)
        return self._run.act.campaign.characters.order_by("pk").in_bulk(keys, field_name="key")

    def _change(self, key: str, now: Character) -> FateChange | None:
        for kind in SHEET_KINDS.values():
            before, after = kind.unfiltered(self._before[key]), kind.unfiltered(now)
            standing = kind.new_standing(before, after, self._run.act.campaign)
            if standing and not (standing is Standing.IN_PLAY and now.is_dead):
                return FateChange(now.name, standing, kind.dies_of_wounds)
        return None
