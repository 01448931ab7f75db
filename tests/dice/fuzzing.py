"""Mangled and random notation."""

import random
from contextlib import suppress

from rolnegro import dice

VALUES = {"Destreza": 7, "Primeros auxilios": 12, "Xenología": 3, "Daño": -2}
SEEDS = [
    *("1d100+21+5-20", "1d100(+31)", "(2d6+6)*5", "3d6x5", "d%", "4dF", "3D+2", "4d6kh3", "2d20kl1", "1d6!"),
    *("1o3d10", "1d10 + Destreza", "2xXenología − daño", "1000d2!kh500", "((((((((((d4))))))))))", "45-"),
    *("4d6r1dl1", "2d6ro<=2", "[d66+1]/2", "2d20h1", "3#d6x1,5", "/r 5d10>7", "Destreza/2-"),
]
PIECES = [
    *"0123456789dDfFkhlorx[]<=>*×+-−()!% \t\n\0.,^/٣３²½ßİ\u0301\u200b\ud800🎲",
    "999999",
    "1000",
    *VALUES,
    *SEEDS,
]


def mangled(rng):
    text = list(rng.choice(SEEDS)) if rng.random() < 0.8 else []
    for _ in range(rng.choice((1, 1, 2, 3, 12))):
        at = rng.randint(0, len(text))
        piece = rng.choice(PIECES) if rng.random() < 0.95 else chr(rng.randrange(0x110000))
        text[at : at + rng.randint(0, 1)] = piece * rng.choice((0, 1, 1, 1, 1, 1, 2, 40))
    return "".join(text)


def is_read(text):
    """Whatever is read prints, reads back, and rolls within its bounds."""
    with suppress(dice.DiceError):
        dice.parse_difficulty(text, VALUES)
    try:
        expression = dice.parse(text, VALUES)
    except dice.DiceError:
        return False
    if len(str(expression)) <= 300:
        assert dice.parse(str(expression), VALUES) == expression
    rng = random.Random(0)
    assert (
        expression.minimum <= expression.roll(lambda sides: rng.randint(1, sides)).total <= expression.maximum
    )
    return True
