import random
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rolnegro.dice import DiceError, parse, parse_difficulty
from rolnegro.dice.errors import Fault
from rolnegro.free_rolls.wording import FAULTS, word_dice_error
from tests.dice.fuzzing import VALUES, is_read, mangled


def loaded(*faces):
    coming = iter(faces)
    return lambda sides: next(coming)


@pytest.mark.parametrize(
    ("typed", "read", "low", "high"),
    [
        ("2D6 +1", "2d6 + 1", 3, 13),
        ("1D100", "1d100", 1, 100),
        (" d 20 ", "1d20", 1, 20),
        ("1d100+21+5-20", "1d100 + 21 + 5 − 20", 7, 106),
        ("1d20−1d4", "1d20 − 1d4", -3, 19),
        ("1d20 + -2", "1d20 − 2", -1, 18),
        ("1d100(+31)", "1d100 + 31", 32, 131),
        ("1d20-1d4 (-3)", "1d20 − 1d4 − 3", -6, 16),
        ("3d6x5", "3d6 × 5", 15, 90),
        ("1+3DX5", "1 + 3d6 × 5", 16, 91),
        ("(2d6+6)*5", "(2d6 + 6) × 5", 40, 90),
        ("d%", "1d100", 1, 100),
        ("4dF", "4dF", -4, 4),
        ("3D+2", "3d6 + 2", 5, 20),
        ("4d6kh3", "4d6kh3", 3, 18),
        ("2d20 KL", "2d20kl1", 1, 20),
        ("1d6!", "1d6!", 1, 66),
        ("1o3d10", "1o3d10", 1, 10),
        ("1d10 + DESTREZA", "1d10 + Destreza", 8, 17),
        ("d4+primeros   auxilios-dano", "1d4 + Primeros auxilios − Daño", 15, 18),
        ("d4xxenologia+destrezax2", "1d4 × Xenología + Destreza × 2", 17, 26),
        ("1000d10000", "1000d10000", 1000, 10_000_000),
    ],
)
def test_notation_is_read_as_players_mean_it(typed, read, low, high):
    expression = parse(typed, VALUES)
    assert (str(expression), expression.minimum, expression.maximum) == (read, low, high)


@pytest.mark.parametrize(
    ("typed", "code", "at"),
    [
        (" ", "empty", 0),
        ("1+" * 150 + "1", "too_long", 300),
        ("600d6+401d6", "too_many_dice", 6),
        ("0d6", "no_dice", 0),
        ("1d0", "sides", 2),
        ("1d10001", "sides", 2),
        ("d6+1000001", "big_number", 3),
        ("d6x1000000x1000", "big_total", 0),
        ("(" * 11 + "d6" + ")" * 11, "too_deep", 10),
        ("2d6+", "unfinished", 4),
        ("2x(d6", "unclosed", 2),
        ("1D100   para trepar", "unexpected", 8),
        ("1d6 2", "unexpected", 4),
        ("2(d6)", "unexpected", 1),
        ("2 Destreza", "unexpected", 2),
        ("1d6²", "unexpected", 3),
        ("٣d6", "unexpected", 0),
        ("d6+Destrezas", "unknown_name", 3),
        ("4d6k3", "keep_which", 3),
        ("4d6kh5", "keep_count", 0),
        ("1o4d10", "no_middle", 0),
        ("1d1!", "cannot_explode", 0),
        ("4dF!", "cannot_explode", 0),
    ],
)
def test_a_refusal_names_its_cause_and_its_place(typed, code, at):
    with pytest.raises(DiceError) as refusal:
        parse(typed, VALUES)
    assert (refusal.value.code, refusal.value.at) == (code, at)
    assert "%(" not in word_dice_error(refusal.value, typed)


def test_every_fault_has_words():
    assert set(FAULTS) == set(Fault)


@pytest.mark.parametrize(
    ("typed", "faces", "total", "dropped", "exploded"),
    [
        ("4d6kh3", (2, 6, 1, 4), 12, [1], []),
        ("2d20kl1", (17, 3), 3, [17], []),
        ("1o3d10", (9, 2, 5), 5, [9, 2], []),
        ("2d6!kl1", (6, 6, 1, 5), 5, [6, 6, 1], [6, 6]),
        ("1d6!", (6,) * 11, 66, [], [6] * 10),
        ("3dF", (1, 3, 3), 1, [], []),
    ],
)
def test_a_roll_keeps_every_die(typed, faces, total, dropped, exploded):
    roll = parse(typed).roll(loaded(*faces))
    dice = roll.pools[0].dice
    assert (roll.total, len(dice)) == (total, len(faces))
    assert [die.face for die in dice if die.dropped] == dropped
    assert [die.face for die in dice if die.exploded] == exploded


def test_a_difficulty_is_at_least_or_at_most_and_never_guessed():
    assert [parse_difficulty("9+").is_met(number) for number in (8, 9)] == [False, True]
    assert [parse_difficulty(" 45 −").is_met(number) for number in (45, 46)] == [True, False]
    for typed, code in {"9": "difficulty_which", "9+ fácil": "difficulty"}.items():
        with pytest.raises(DiceError, match=f"^{code} "):
            parse_difficulty(typed)


def test_a_difficulty_counts_the_kept_dice_of_a_lone_pool():
    difficulty = parse_difficulty("8+")
    typed = ("5d10", "1d10", "5d10+1", "-5d10", "2d6", "2d20kh1")
    assert [one for one in typed if difficulty.could_count(parse(one))] == ["5d10"]
    assert difficulty.successes(parse("3d10!kh2").roll(loaded(10, 8, 9, 8))) == 3


NOTATION = st.recursive(
    st.sampled_from(["d2", "2d3", "dF", "3d2kh2", "2d3kl1", "1o3d2", "0", "3", "Daño"]),
    lambda inner: st.builds("({}{}{})".format, inner, st.sampled_from("+-x"), inner),
    max_leaves=5,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(NOTATION)
def test_the_bounds_are_those_of_every_possible_roll_and_the_text_reads_back(typed):
    expression = parse(typed, VALUES)
    dice = [range(1, pool.sides + 1) for pool in expression.pools for _ in range(pool.count)]
    assume(len(dice) <= 6)
    totals = {expression.roll(loaded(*faces)).total for faces in product(*dice)}
    assert (expression.minimum, expression.maximum) == (min(totals), max(totals))
    assert parse(str(expression), VALUES) == expression


def test_mangled_text_is_read_or_refused():
    rng = random.Random(1)
    assert 100 < sum(is_read(mangled(rng)) for _ in range(1000)) < 900
