from fractions import Fraction

import pytest

from rolnegro.common.wording.numbers import percent


@pytest.mark.parametrize(
    ("thousandths", "shown"),
    [
        (0, "0%"),
        (4, "<1%"),
        (5, "1%"),
        (424, "42%"),
        (425, "43%"),
        (994, "99%"),
        (995, ">99%"),
        (1000, "100%"),
    ],
)
def test_a_chance_is_whole_and_is_0_or_100_only_when_certain(thousandths, shown):
    assert percent(Fraction(thousandths, 1000)) == shown
