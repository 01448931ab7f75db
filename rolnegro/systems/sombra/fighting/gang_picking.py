"""Picking a gang as one, and making one without leaving the form that it is wanted for."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.characters.numbered_names import gangs, split_name
from rolnegro.common.forms.choices import ManyOf
from rolnegro.systems.sombra.sheets.forms.tools import GangForm

MAKE_GANG = "gang"
"""The value of the `preview` button that makes a gang."""


class Roster:
    """Characters to pick from. A pick is a character's key, or the keys of a whole gang, joined."""

    def __init__(self, characters: Iterable[Character]) -> None:
        self.characters = list(characters)
        names = dict(named(self.characters))
        found = [one for one in gangs(one for one in self.characters if not one.player_id) if one.members[1:]]
        self.gangs = {
            ",".join(member.key for member in one.members): f"{one.name} × {len(one.members)}"
            for one in found
        }
        self.members = {key: names.pop(key) for key in self.keys(self.gangs)}
        self.loners = names
        self.played = [one.key for one in self.characters if one.player_id]

    @staticmethod
    def keys(picks: Iterable[str]) -> list[str]:
        """The key of each character whom these picks take in, once."""
        return list(dict.fromkeys(key for pick in picks for key in pick.split(",")))

    def picks(self, keys: Collection[str]) -> list[str]:
        """The fewest picks that take in just these characters."""
        whole = [pick for pick in self.gangs if set(self.keys([pick])) <= set(keys)]
        covered = self.keys(whole)
        return [*whole, *(key for key in keys if key not in covered)]

    def made_with(self, first: str) -> list[str]:
        """The keys of a gang that has just been made, from that of its first member. Older namesakes stay out."""
        names = {one.key: split_name(one.name) for one in self.characters if not one.player_id}
        if first not in names:
            return []
        gang, start = names[first]
        made = [key for key, (name, number) in names.items() if name == gang and number >= start]
        return sorted(made, key=names.__getitem__)


class _Ticks(forms.CheckboxSelectMultiple):
    template_name = "systems/sombra/fighting/roster_ticks.html"


class RosterField(ManyOf):
    """Ticks for characters and whole gangs, with the gangs' members folded away. It cleans to characters' keys."""

    def __init__(self, roster: Roster, ticked: Collection[str] = (), **kwargs: Any) -> None:
        super().__init__(initial=roster.picks(ticked), **kwargs)
        self.widget = _Ticks()
        singly = [(_("A gang’s members, one by one"), list(roster.members.items()))] if roster.members else []
        self.choices = [*roster.loners.items(), *roster.gangs.items(), *singly]

    def clean(self, value: Any) -> list[str]:
        return Roster.keys(super().clean(value))


class RecruitingForm(forms.Form):
    """A form that picks from a `roster`. Its page includes `new_gang.html`, which draws `new_gang`."""

    roster: Roster
    new_gang: GangForm

    def pick(self, keys: Sequence[str]) -> None:
        """Fill in the sent form with these newcomers."""
        raise NotImplementedError

    def tick(self, name: str, keys: Sequence[str]) -> None:
        """Add these characters to what was sent for a `RosterField`."""
        assert isinstance(self.data, QueryDict)
        data = self.data.copy()
        data.setlist(name, self.roster.picks(Roster.keys([*data.getlist(name), *keys])))
        self.data = data


Form = TypeVar("Form", bound=RecruitingForm)


def gang_fields(reader: Reader, data: QueryDict | None = None) -> GangForm:
    """The fields for a new gang, inside another form, which must be free to be sent without them."""
    return GangForm(reader.member, data, prefix=MAKE_GANG, use_required_attribute=False)


def with_new_gang(request: HttpRequest, reader: Reader, build: Callable[[QueryDict | None], Form]) -> Form:
    """Make the gang that the request asks for, if it does. Then build the form as it was sent, with the gang picked."""
    fields = gang_fields(reader, request.POST if request.POST.get("preview") == MAKE_GANG else None)
    first = submit(request, reader, fields, fields.make)
    form = build(posted(request))
    form.new_gang = gang_fields(reader) if first else fields
    if first and (made := form.roster.made_with(first)):
        form.pick(made)
        messages.success(request, _("The gang is ready, and picked below."))
    return form
