"""What a campaign has chosen for one rule system: its options, lists and tables."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from rolnegro.campaigns.models import Campaign
from rolnegro.common.stored_json import Format

T = TypeVar("T")


@dataclass(frozen=True)
class SystemSettings(Generic[T]):
    """One system's entry in `Campaign.stored_settings`, under its `code`. `T` is a frozen dataclass."""

    code: str
    format: Format[T]
    default: T
    """The settings of a new campaign, and of one that is older than the system."""
    check: Callable[[T], object] = lambda value: None
    """Raises anything if an archive brings settings that the site could not have stored."""

    def of(self, campaign: Campaign) -> T:
        """A campaign's settings. They are loaded again only when it holds another entry, as after a save."""
        stored = campaign.stored_settings.get(self.code)
        if stored is None:
            return self.default
        loaded_from, value = campaign.loaded_settings.get(self.code, (None, None))
        if loaded_from is not stored:
            value = self.format.load(stored)
            campaign.loaded_settings[self.code] = (stored, value)
        return cast(T, value)

    def entry(self, value: T) -> dict[str, Any]:
        return {self.code: self.format.dump(value)}

    def save(self, campaign: Campaign, value: T) -> None:
        """Store the settings. Read the campaign under its lock: the other systems' entries are written back too."""
        campaign.stored_settings = campaign.stored_settings | self.entry(value)
        campaign.save(update_fields=["stored_settings"])
