from typing import Any

from django import template

from rolnegro.encounters.reader_view import Sight
from rolnegro.pace.plans import in_force

register = template.Library()


@register.inclusion_tag("fights/plan_links.html")
def plan_links(sight: Sight) -> dict[str, Any]:
    """The plans that the reader may see: their own, or for the GM everyone's."""
    has_plans = sight.encounter.has_plans and sight.seat.is_present
    rows = in_force(sight.encounter).filter(character__in=sight.known.values()) if has_plans else None
    plans = rows.select_related("character").order_by("pk") if rows is not None else ()
    return {"plans": plans, "sight": sight, "campaign": sight.seat.reader.campaign}
