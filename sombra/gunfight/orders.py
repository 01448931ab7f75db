"""Standing orders: what a character does in a gunfight when their player does not say."""

from enum import StrEnum


class Tactic(StrEnum):
    KEEP_DOWN = "keep_down"
    RETURN_FIRE = "return_fire"
    CARRY_ON = "carry_on"
