"""Setting a chase up: a block of fields for each vehicle, and a list for where each passenger rides."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from chases.state import MOST_VEHICLES, Settings
from rolnegro.common.forms.choices import OneOf
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.access import Access
from rolnegro.systems.sombra.catalogue.models import Vehicle
from rolnegro.systems.sombra.catalogue.queries import vehicles
from rolnegro.systems.sombra.chases.actions import Entrant
from rolnegro.systems.sombra.chases.kind import ChaseKind
from rolnegro.systems.sombra.chases.wording.terms import sides_for
from rolnegro.systems.sombra.fighting.gang_picking import RecruitingForm, Roster
from rolnegro.systems.sombra.fighting.recruiting import free_and_busy
from rolnegro.systems.sombra.fighting.whereabouts import other_kinds_here
from rolnegro.systems.sombra.rolls.forms.efforts import with_targets
from sombra.traits import DRIVE

USUAL_GAP = 2
_PARTS = ("vehicle", "name", "driver", "side", "quarry", "gap")
_HOUSE_VALUES = ("escape", "alongside", "lurch", "tyre")


class StartChaseForm(RecruitingForm):
    title = forms.CharField(label=_("Title"), max_length=120)
    escape = forms.IntegerField(
        label=_("Gap at which the quarry gets away"), min_value=1, max_value=20, initial=Settings.escape
    )
    alongside = forms.IntegerField(
        label=_("Metres between vehicles alongside"), min_value=0, max_value=99, initial=Settings.alongside
    )
    lurch = forms.IntegerField(
        label=_("Penalty for shooting from a vehicle"), min_value=0, max_value=50, initial=Settings.lurch
    )
    tyre = forms.IntegerField(
        label=_("Driving penalty for each burst tyre"), min_value=0, max_value=50, initial=Settings.tyre
    )
    body = StoryField(label=_("Set the scene"), help_text=_("Optional."))

    def __init__(self, access: Access, data: QueryDict | None) -> None:
        """The buttons that add and remove a vehicle send the form as a preview."""
        self.count = sum(f"vehicle{place}" in (data or ()) for place in range(MOST_VEHICLES))
        self.count = max(2, self.count - bool(data and data.get("preview") == "fewer"))
        super().__init__(data and data.copy())
        self.initial["title"] = access.scene.title
        characters, self.busy = free_and_busy(access, ChaseKind.code)
        self.roster = Roster(characters)
        self.in_the_way = other_kinds_here(access, ChaseKind.code)
        self.catalogue = [(one.key, _with_seats(one)) for one in vehicles(access.reader.member)]
        self.drivers = with_targets(access.reader, characters, DRIVE)
        if self.data.get("preview") == "more" and self.has_room:
            self._one_more()
        self._add_fields()

    def _one_more(self) -> None:
        place, self.count = self.count, self.count + 1
        self._fill({f"vehicle{place}": "", f"quarry{place}": "0", f"gap{place}": str(USUAL_GAP)})

    def _fill(self, values: dict[str, str]) -> None:
        assert isinstance(self.data, QueryDict)
        self.data.update(values)

    def pick(self, keys: Sequence[str]) -> None:
        """A new gang takes the last vehicle that has no driver, or one more, with its first member at the wheel."""
        free = [place for place in range(self.count) if not self.data.get(f"driver{place}")]
        if not free and not self.has_room:
            return
        if not free:
            self._one_more()
            self._add_fields()
        place = free[-1] if free else self.count - 1
        seats = {_seat(pick): str(place) for pick in self.roster.picks(keys)}
        self._fill({f"driver{place}": keys[0], **seats})

    def _add_fields(self) -> None:
        numbers = [
            (str(place), gettext("Vehicle %(number)d") % {"number": place + 1}) for place in range(self.count)
        ]
        for place in range(self.count):
            self._add_vehicle(place, [pair for pair in numbers if pair[0] != str(place)])
        for picks, unseated in (
            (self.roster.loners | self.roster.gangs, gettext("Not a passenger")),
            (self.roster.members, gettext("As the gang")),
        ):
            for pick, name in picks.items():
                self.fields[_seat(pick)] = OneOf(
                    label=name, choices=[("", unseated), *numbers], required=False
                )

    def _add_vehicle(self, place: int, others: list[tuple[str, str]]) -> None:
        blank = [("", "—")]
        fields = (
            OneOf(label=gettext("Vehicle"), choices=blank + self.catalogue),
            forms.CharField(
                label=gettext("Its name in the story (optional)"),
                max_length=60,
                required=False,
                help_text=gettext("It reads best with its article: “the black van”."),
            ),
            OneOf(label=gettext("At the wheel"), choices=blank + self.drivers),
            OneOf(
                label=gettext("Side"),
                choices=[("", gettext("By who is aboard")), *sides_for(self.count)],
                required=False,
            ),
            OneOf(
                label=gettext("It pursues"),
                choices=[("", gettext("Nobody")), *others],
                initial="0" if place else "",
                required=False,
            ),
            forms.IntegerField(
                label=gettext("Gap, in ranges of 100 m"),
                min_value=0,
                max_value=99,
                initial=USUAL_GAP,
                required=False,
            ),
        )
        self.fields.update({f"{part}{place}": field for part, field in zip(_PARTS, fields, strict=True)})

    @property
    def vehicles(self) -> list[list[forms.BoundField]]:
        return [[self[f"{part}{place}"] for part in _PARTS] for place in range(self.count)]

    @property
    def passengers(self) -> list[forms.BoundField]:
        return [self[_seat(pick)] for pick in self.roster.loners | self.roster.gangs]

    @property
    def gang_members(self) -> list[forms.BoundField]:
        return [self[_seat(key)] for key in self.roster.members]

    @property
    def seats_a_member(self) -> bool:
        return any(field.value() for field in self.gang_members)

    @property
    def house_values(self) -> list[forms.BoundField]:
        return [self[name] for name in _HOUSE_VALUES]

    @property
    def has_room(self) -> bool:
        return self.count < MOST_VEHICLES

    def clean(self) -> None:
        """Asks for the side of a vehicle that could as well be a getaway car as a roadblock."""
        if self.errors:
            return
        entrants, played = self.entrants(), self.roster.played
        ours = [one for one in entrants if {one.driver, *one.passengers} & set(played)]
        if not ours or all(one.quarry is None for one in entrants):
            return
        hunted = {one.quarry for one in ours}
        for place, one in enumerate(entrants):
            if not (one.side or one in ours or one.quarry is not None or place in hunted):
                message = _("It carries no player’s character and pursues nobody. Choose its side.")
                self.add_error(f"side{place}", message)

    def entrants(self) -> list[Entrant]:
        """The vehicles and their crews. A driver also listed as riding in their own vehicle is just its driver."""
        data, seats, found = self.cleaned_data, self._seats(), []
        for place in range(self.count):
            vehicle, name, driver, side, quarry, gap = (data[f"{part}{place}"] for part in _PARTS)
            riding = [key for key, seat in seats.items() if seat == str(place) and key != driver]
            pursued = int(quarry) if quarry else None
            found.append(Entrant(vehicle, driver, riding, name, pursued, gap or 0, side))
        return found

    def _seats(self) -> dict[str, str]:
        """The vehicle that each character rides in. A gang's is that of each member who has none, and drives none."""
        data = self.cleaned_data
        drivers = {data[f"driver{place}"] for place in range(self.count)}
        shared = {
            key: data[_seat(pick)]
            for pick in self.roster.gangs
            for key in Roster.keys([pick])
            if key not in drivers
        }
        return {one.key: data[_seat(one.key)] or shared.get(one.key, "") for one in self.roster.characters}

    def settings(self) -> Settings:
        return Settings(*(self.cleaned_data[name] for name in _HOUSE_VALUES))


def _seat(pick: str) -> str:
    """The name of the field for where a character or a gang rides. A gang's outlasts the joining of more members."""
    first, comma, _others = pick.partition(",")
    return f"gang_rides_{first}" if comma else f"rides_{first}"


def _with_seats(entry: Vehicle) -> str:
    seats = entry.as_rule().seats
    return f"{entry.name} · " + ngettext("%(seats)d seat", "%(seats)d seats", seats) % {"seats": seats}
