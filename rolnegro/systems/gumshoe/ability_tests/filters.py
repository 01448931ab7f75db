"""Filters that draw a d6 test."""

from django.utils.safestring import SafeString

from rolnegro.common.templating import add_filters, fragment, template_filter
from rolnegro.systems.gumshoe.death_warnings import word_danger

add_filters(word_danger)

_CORNERS = [(7, 7), (17, 17), (17, 7), (7, 17)]
_PIPS = {
    1: [(12, 12)],
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (12, 12)],
    4: _CORNERS,
    5: [*_CORNERS, (12, 12)],
    6: [*_CORNERS, (7, 12), (17, 12)],
}


@template_filter
def die(face: int) -> SafeString:
    return fragment("systems/gumshoe/ability_tests/die.html", face=face, pips=tuple(_PIPS[face]))
