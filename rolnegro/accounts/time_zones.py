"""The time zones that a profile or a browser may name."""

from functools import cache
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _


@cache
def known_zones() -> frozenset[str]:
    # Some systems list two files that are not places.
    return frozenset(available_timezones() - {"localtime", "Factory"})


@cache
def zone_choices() -> tuple[tuple[str, str], ...]:
    return tuple((zone, zone.replace("_", " ")) for zone in sorted(known_zones()))


def validate_zone(name: str) -> None:
    if name not in known_zones():
        raise ValidationError(_("“%(name)s” is not a time zone."), code="invalid", params={"name": name})
