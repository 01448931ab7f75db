"""The ways of finding an entry that rule systems offer, such as an ability or a roll."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from django import forms

from rolnegro.case.inquiry.models import Lead
from rolnegro.characters.audiences import Reader
from rolnegro.common.registry import Registry


@dataclass(frozen=True)
class Means:
    """One thing that finds an entry, in words. It is `lacking` if no player's character could do it."""

    name: str
    lacking: bool = False


class Way(ABC):
    """One system's part of a lead, as a GM sets it and reads it."""

    folded: ClassVar[tuple[str, ...]] = ()
    """The names of its fields that are seldom needed, each of which is drawn in a fold."""

    def __init__(self, gm: Reader) -> None:
        self.gm = gm

    @abstractmethod
    def fields(self, lead: Lead) -> dict[str, forms.Field]:
        """Its fields on an entry's form, which start as the lead is. A new entry's lead has no entry yet."""

    @abstractmethod
    def fill(self, lead: Lead, form: forms.Form) -> None:
        """Copies a valid form's choices to the lead of a saved entry. It may raise `Refused`."""

    @abstractmethod
    def means(self, lead: Lead) -> list[Means]: ...


WAYS = Registry[type[Way]]()
"""By the code of the rule system."""


def ways_for(gm: Reader) -> list[Way]:
    return [way(gm) for system, way in WAYS.items() if system in gm.campaign.rule_systems]
