"""Taking a step back can take a character out of play, as when it was the step that had saved them."""

import hashlib

from combat.sheets import Fate
from rolnegro.characters.models import Character
from rolnegro.encounters.notes import Fated
from rolnegro.encounters.run import Run
from sombra.sheets import Condition


class WouldFall(Exception):
    """Send it again `confirmed` with the key given here."""

    def __init__(self, falls: list[Fated], key: str) -> None:
        super().__init__(key)
        self.falls = falls
        self.key = key


class FateWatch:
    """Make one before the sheets change."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._before = self._characters()

    def changes(self, confirmed: str) -> dict[str, Fated]:
        """Who has fallen since or is back in play, by key. Any fall that the GM has not `confirmed` is refused."""
        changes = {
            key: change for key, now in self._characters().items() if (change := self._change(key, now))
        }
        falls = [one for one in changes.values() if one.fate is not Fate.IN_PLAY]
        key = hashlib.sha256(repr(falls).encode()).hexdigest()
        if falls and confirmed != key:
            raise WouldFall(falls, key)
        return changes

    def _characters(self) -> dict[str, Character]:
        keys = self._run.kind.participants(self._run.state)
        return self._run.act.campaign.characters.order_by("pk").in_bulk(keys, field_name="key")

    def _change(self, key: str, now: Character) -> Fated | None:
        before, fate = self._before[key], now.sheet.fate
        if self._is_dying(now) and not self._is_dying(before):
            return Fated(now.name, Fate.DYING, by_wounds=True)
        is_back = fate is Fate.IN_PLAY and before.sheet.fate is not fate and not now.is_dead
        return Fated(now.name, fate) if is_back or fate.is_worse_than(before.sheet.fate) else None

    def _is_dying(self, character: Character) -> bool:
        sheet = character.sombra_sheet
        return not sheet.is_blank and sheet.condition(self._run.act.campaign.sombra) is Condition.DYING
