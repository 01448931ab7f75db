"""The ready-made characters that a new character's form offers to start from."""

from dataclasses import dataclass
from statistics import median_low

from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.systems.gumshoe.sheets.ready_mades import ReadyMade, ready_mades


@dataclass(frozen=True)
class ReadyMadeOffer:
    """`taken` has the names of the characters that the reader already knows of."""

    characters: list[ReadyMade]
    taken: set[str]
    chosen: ReadyMade | None
    usual_points: int


def offer_to(reader: Reader, chosen_code: str) -> ReadyMadeOffer:
    characters, taken = ready_mades(), set(queries.visible(reader).values_list("name", flat=True))
    chosen = next((one for one in characters if one.code == chosen_code), None)
    usual = median_low(sum(one.ratings_in(reader.campaign).values()) for one in characters)
    return ReadyMadeOffer(characters, taken, chosen, usual)
