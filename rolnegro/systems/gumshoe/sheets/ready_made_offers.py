"""Starting a new character's form from a ready-made one, which `?ready=` names."""

from dataclasses import dataclass
from statistics import median_low
from typing import Any

from django.http import HttpRequest

from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.systems.gumshoe.sheets.ready_mades import ReadyMade, ready_mades
from rolnegro.systems.gumshoe.system import uses_gumshoe


@dataclass(frozen=True)
class Offer:
    """`taken` has the names of the characters that the reader already knows of."""

    characters: list[ReadyMade]
    taken: set[str]
    chosen: ReadyMade | None
    initial: dict[str, Any]
    usual_points: int


def offer_to(request: HttpRequest, reader: Reader) -> Offer | None:
    """Choosing loads the form afresh, so one that has been sent back with errors gets no offer."""
    if request.method == "POST" or not uses_gumshoe(reader.campaign):
        return None
    characters, taken = ready_mades(), set(queries.visible(reader).values_list("name", flat=True))
    chosen = next((one for one in characters if one.code == request.GET.get("ready")), None)
    usual = median_low(sum(one.ratings_in(reader.campaign).values()) for one in characters)
    return Offer(characters, taken, chosen, _initial(chosen, reader) if chosen else {}, usual)


def _initial(chosen: ReadyMade, reader: Reader) -> dict[str, Any]:
    return {
        "name": chosen.name,
        "description": f"{chosen.trade}. {chosen.description}",
        "investigative": "\n".join(chosen.investigative),
        **{f"rating_{key}": rating for key, rating in chosen.ratings_in(reader.campaign).items()},
    }
