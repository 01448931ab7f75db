"""How large a map can be, and how much it can hold."""

from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused
from rolnegro.maps.layout import Layout

SHORTEST_SIDE, LONGEST_SIDE = 2, 1000
MOST_TOKENS, LONGEST_LABEL = 100, 40
MOST_WALLS = 3000
MOST_OTHER_MARKS = 200
"""Of doors, of cover and of named places, each."""


def check_limits(layout: Layout) -> None:
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (layout.width, layout.height)):
        message = _(
            "That would make the map %(width)d by %(height)d m. A side can have from %(least)d to %(most)d."
        )
        sides = {"width": layout.width, "height": layout.height}
        raise Refused(message % {**sides, "least": SHORTEST_SIDE, "most": LONGEST_SIDE})
    if len(layout.walls) > MOST_WALLS:
        raise Refused(_("A map can have %(limit)d stretches of wall.") % {"limit": MOST_WALLS})
    if max(len(layout.doors), len(layout.cover), len(layout.places)) > MOST_OTHER_MARKS:
        message = _("A map can have %(limit)d doors, and as many pieces of cover and named places.")
        raise Refused(message % {"limit": MOST_OTHER_MARKS})
