"""The names of things in a chase."""

from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from chases.plans import Gambit
from chases.sides import GROUP, OPPOSITION, SIDES
from chases.state import Phase, Seat, Status
from rolnegro.common.wording.terms import Names

PHASES: Names = {
    Phase.DRIVING: pgettext_lazy("chase phase", "Driving"),
    Phase.PASSENGERS: pgettext_lazy("chase phase", "Passengers"),
    Phase.MANOEUVRES: pgettext_lazy("chase phase", "Manoeuvres"),
}
STATUSES: Names = {
    Status.RUNNING: pgettext_lazy("vehicle", "Running"),
    Status.CRASHED: pgettext_lazy("vehicle", "Crashed"),
    Status.STOPPED: pgettext_lazy("vehicle", "Stopped"),
    Status.WRECKED: pgettext_lazy("vehicle", "Wrecked"),
    Status.LEFT_BEHIND: pgettext_lazy("vehicle", "Left behind"),
}
SEATS: Names = {
    Seat.DRIVER: gettext_lazy("At the wheel"),
    Seat.PASSENGER: gettext_lazy("Riding along"),
    Seat.CLINGING: gettext_lazy("Clinging to the roof"),
    Seat.ON_FOOT: gettext_lazy("On the road"),
}
GAMBITS: Names = {
    Gambit.SIDE_RAM: gettext_lazy("Ram from the side"),
    Gambit.REAR_RAM: gettext_lazy("Ram from behind"),
    Gambit.CUT_OFF: gettext_lazy("Cut off"),
    Gambit.BOARD: gettext_lazy("Jump aboard"),
}

TERMS = {"chase_phase": PHASES, "seat": SEATS, "vehicle_status": STATUSES}


def word_side(key: str) -> str:
    named = {GROUP: gettext("The group"), OPPOSITION: gettext("The opposition")}
    return named.get(key) or gettext("Side %(number)s") % {"number": key}


def sides_for(vehicles: int) -> list[tuple[str, str]]:
    """The sides to choose from: enough for each vehicle to have its own."""
    return [(key, word_side(key)) for key in SIDES[:vehicles]]
