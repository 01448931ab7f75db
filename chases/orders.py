"""Standing orders: what a character does in a chase when their player does not say."""

from enum import StrEnum


class Riding(StrEnum):
    SAFELY = "safely"
    SHOOTING = "shooting"
