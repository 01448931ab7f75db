"""How the log stores states: now and then a whole one, and in the entries after it only what changed.

Changes are made to the stored JSON, in whatever version of its format. So no rule is run to get a state back.
"""

import json
from dataclasses import dataclass, field
from typing import Any

from rolnegro.common.json_changes import Changes, changed, changes_between

MOST_ENTRIES = 100
"""In a row, with no whole state."""
MOST_GROWTH = 2
"""How many times the size of the state their changes may come to."""


@dataclass
class StoredState:
    """An encounter's `stored` state as of some entry, with the changes that it took `since` the last whole one."""

    stored: Any = None
    since: list[Changes] = field(default_factory=list)

    def read(self, state: Any, changes: Changes | None) -> None:
        """Move on to the next entry, which has one of the two."""
        if changes is None:
            self.stored, self.since = state, []
        else:
            self.stored = changed(self.stored, changes)
            self.since.append(changes)

    def write(self, stored: Any, *, whole: bool = False) -> dict[str, Any]:
        """Move on to a new state, and give the fields of its entry."""
        text = json.dumps(stored)
        before, self.stored = self.stored, json.loads(text)  # As it will be read: with no tuple, for one.
        self.since.append(changes_between(before, self.stored))
        is_due = len(self.since) > MOST_ENTRIES or len(json.dumps(self.since)) > MOST_GROWTH * len(text)
        if whole or before is None or is_due:
            self.since = []
            return {"state": self.stored}
        return {"changes": self.since[-1]}
