"""A deadline that the GM sets for one request, in place of the campaign's pace."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from rolnegro.campaigns.write_path import Act


@dataclass(frozen=True)
class Deadline:
    """Either some `hours`, which skip the days off, or the moment when it is `due`. With neither, the pace sets it."""

    hours: int | None = None
    due: datetime | None = None

    def timing(self, act: Act) -> dict[str, datetime | timedelta]:
        """The fields of a new prompt. During a pause, a date gives as much time as there is until it."""
        if self.due and act.campaign.paused_at:
            return {"time_left": act.campaign.pace.between(act.action.at, self.due)}
        if self.due:
            return {"due_at": self.due}
        return {"time_left": timedelta(hours=self.hours)} if self.hours else {}


BY_THE_PACE = Deadline()
