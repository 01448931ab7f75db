"""The rule systems that a campaign can play by. Each registers itself in its `apps.py`.

`tests/toy_system` is a small and complete example.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.system_settings import SystemSettings
from rolnegro.campaigns.write_path import Act
from rolnegro.common.refusals import Refused
from rolnegro.common.registry import Registry

E = TypeVar("E", bound=Exception)


@dataclass(frozen=True)
class Refusals(Generic[E]):
    """The exception with which a system's rules say no, and how to word one for the person who asked."""

    exception: type[E]
    word: Callable[[E, Campaign], str]


@dataclass(frozen=True)
class Presets:
    """Ready-made settings, of which whoever founds a campaign picks one."""

    label: StrOrPromise
    names: Mapping[str, StrOrPromise]
    """By code. The first is chosen at first."""
    settings: Callable[[str], Any]
    """The system's settings for a code, in the active language."""


@dataclass(frozen=True)
class RuleSystem:
    label: StrOrPromise
    """Its choice on the form that founds a campaign, and on the settings."""
    settings: SystemSettings[Any] | None = None
    refusals: Refusals[Any] | None = None
    """Rules that raise `Refused` need none."""
    stock: Callable[[Act], None] = lambda act: None
    """Gives a new campaign what it starts with. It runs even if the system is off, as it may be turned on later."""
    has_fights: bool = False
    """Whether the pages that all systems share speak of "fights" while it is on. Otherwise they say "encounters"."""
    is_on_at_first: bool = True
    """Whether the form that founds a campaign has it ticked."""
    presets: Presets | None = None


RULE_SYSTEMS = Registry[RuleSystem]()
"""Every rule system, by the code that `Campaign.rule_systems` holds."""


def chosen(codes: Collection[str]) -> list[str]:
    """The value for `Campaign.rule_systems`. A campaign may use none."""
    return [code for code in RULE_SYSTEMS if code in codes]


def on_at_first() -> list[str]:
    return [code for code, system in RULE_SYSTEMS.items() if system.is_on_at_first]


def has_fights(campaign: Campaign) -> bool:
    return any(system.has_fights for code, system in RULE_SYSTEMS.items() if code in campaign.rule_systems)


def first_settings(presets: Mapping[str, str]) -> dict[str, Any]:
    """Every system's settings: its default ones, or the preset that `presets` has under its code.

    A new campaign stores them all, so that no later release changes its game.
    """
    stored: dict[str, Any] = {}
    for code, system in RULE_SYSTEMS.items():
        if system.settings and system.presets and code in presets:
            stored |= system.settings.entry(system.presets.settings(presets[code]))
        elif system.settings:
            stored |= system.settings.entry(system.settings.default)
    return stored


def stock(act: Act) -> None:
    for system in RULE_SYSTEMS.values():
        system.stock(act)


def refusal_types() -> tuple[type[Exception], ...]:
    """Every exception that means "no", from the site or from any system's rules, for an `except` clause."""
    return Refused, *(system.refusals.exception for system in RULE_SYSTEMS.values() if system.refusals)


def as_refused(refusal: Exception, campaign: Campaign) -> Refused:
    """Words an exception of one of the `refusal_types`."""
    for system in RULE_SYSTEMS.values():
        if system.refusals and isinstance(refusal, system.refusals.exception):
            return Refused(system.refusals.word(refusal, campaign))
    assert isinstance(refusal, Refused)
    return refusal
