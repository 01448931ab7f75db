"""How well or badly a test went, for a GM who has something to tell for each result."""

from enum import StrEnum

GREAT_MARGIN = 3
BAD_MARGIN = -2


class Degree(StrEnum):
    """The degrees of a result, best first."""

    GREAT_SUCCESS = "great_success"
    SUCCESS = "success"
    FAILURE = "failure"
    BAD_FAILURE = "bad_failure"


def degrees_reached(margin: int) -> tuple[Degree, ...]:
    """The degrees that a margin reaches, the most exact first. A great success is also a success."""
    if margin >= 0:
        return (Degree.GREAT_SUCCESS, Degree.SUCCESS) if margin >= GREAT_MARGIN else (Degree.SUCCESS,)
    return (Degree.BAD_FAILURE, Degree.FAILURE) if margin <= BAD_MARGIN else (Degree.FAILURE,)
