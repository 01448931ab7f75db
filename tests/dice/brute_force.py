"""Every way that some dice can fall."""

from collections import Counter
from fractions import Fraction


class OneMoreDie(Exception):
    pass


def every_result(roll):
    """The chance of each value of `roll(dice)`, found by giving each die that it asks for each of its faces."""
    chances, waiting = Counter(), [((), 1)]
    while waiting:
        faces, one_in = waiting.pop()
        try:
            chances[roll(_giving(faces))] += Fraction(1, one_in)
        except OneMoreDie as asked:
            (sides,) = asked.args
            waiting += [((*faces, face), one_in * sides) for face in range(1, sides + 1)]
    return dict(chances)


def _giving(faces):
    coming = iter(faces)

    def die(sides):
        for face in coming:
            return face
        raise OneMoreDie(sides)

    return die
