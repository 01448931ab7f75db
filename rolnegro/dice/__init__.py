"""Dice notation as players type it. It uses only the standard library, and has no randomness of its own."""

from rolnegro.dice.difficulties import Difficulty, parse_difficulty
from rolnegro.dice.errors import DiceError
from rolnegro.dice.expressions import Expression, Roll
from rolnegro.dice.parsing import parse

__all__ = ["DiceError", "Difficulty", "Expression", "Roll", "parse", "parse_difficulty"]
