"""Setting a chase up: a block of fields for each vehicle, and a list for where each passenger rides."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from chases.state import MOST_VEHICLES, Settings
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.access import Access
from rolnegro.systems.sombra.catalogue.models import Vehicle
from rolnegro.systems.sombra.catalogue.queries import vehicles
from rolnegro.systems.sombra.chases.actions import Entrant
from rolnegro.systems.sombra.chases.kind import ChaseKind
from rolnegro.systems.sombra.chases.wording.terms import sides_for
from rolnegro.systems.sombra.fighting.recruiting import free_and_busy
from rolnegro.systems.sombra.rolls.forms.efforts import with_targets
from sombra.traits import DRIVE

USUAL_GAP = 2
_PARTS = ("vehicle", "name", "driver", "side", "quarry", "gap")
_HOUSE_VALUES = ("escape", "alongside", "lurch", "tyre")


class StartChaseForm(forms.Form):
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
        if data and data.get("preview") == "more" and self.count < MOST_VEHICLES:
            data = data.copy()
            data.update(
                {f"vehicle{self.count}": "", f"quarry{self.count}": "0", f"gap{self.count}": str(USUAL_GAP)}
            )
            self.count += 1
        self.count = max(2, self.count - bool(data and data.get("preview") == "fewer"))
        super().__init__(data)
        self.initial["title"] = access.scene.title
        self.characters, self.busy = free_and_busy(access, ChaseKind.code)
        self.catalogue = [(one.key, _with_seats(one)) for one in vehicles(access.reader.member)]
        self.drivers = with_targets(access.reader, self.characters, DRIVE)
        numbers = [
            (str(place), gettext("Vehicle %(number)d") % {"number": place + 1}) for place in range(self.count)
        ]
        for place in range(self.count):
            self._add_vehicle(place, [pair for pair in numbers if pair[0] != str(place)])
        for key, name in named(self.characters):
            self.fields[f"rides_{key}"] = OneOf(
                label=name, choices=[("", gettext("Not a passenger")), *numbers], required=False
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
        return [self[f"rides_{character.key}"] for character in self.characters]

    @property
    def house_values(self) -> list[forms.BoundField]:
        return [self[name] for name in _HOUSE_VALUES]

    @property
    def has_room(self) -> bool:
        return self.count < MOST_VEHICLES

    def entrants(self) -> list[Entrant]:
        """The vehicles and their crews. A driver also listed as riding in their own vehicle is just its driver."""
        data, found = self.cleaned_data, []
        for place in range(self.count):
            vehicle, name, driver, side, quarry, gap = (data[f"{part}{place}"] for part in _PARTS)
            riding = [
                one.key
                for one in self.characters
                if data[f"rides_{one.key}"] == str(place) and one.key != driver
            ]
            pursued = int(quarry) if quarry else None
            found.append(Entrant(vehicle, driver, riding, name, pursued, gap or 0, side))
        return found

    def settings(self) -> Settings:
        return Settings(*(self.cleaned_data[name] for name in _HOUSE_VALUES))


def _with_seats(entry: Vehicle) -> str:
    seats = entry.as_rule().seats
    return f"{entry.name} · " + ngettext("%(seats)d seat", "%(seats)d seats", seats) % {"seats": seats}
