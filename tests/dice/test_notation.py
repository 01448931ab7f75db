import random
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rolnegro.common.stored_json import from_data
from rolnegro.dice import DiceError, Difficulty, parse, parse_difficulty
from rolnegro.dice.errors import Fault
from rolnegro.dice.parsing import parse_several
from rolnegro.dice.pools import RolledPool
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
        ("4d6dl1", "4d6kh3", 3, 18),
        ("4D6 DH", "4d6kl3", 3, 18),
        ("2d20h1+2d20l1", "2d20kh1 + 2d20kl1", 2, 40),
        ("1d6/2", "1d6 / 2", 0, 3),
        ("(Destreza-10)÷2", "(Destreza − 10) / 2", -2, -2),
        ("10-7/2x3", "10 − 7 / 2 × 3", 1, 1),
        ("[2d6+6]*5", "(2d6 + 6) × 5", 40, 90),
        ("[[1d20[+3]]]", "((1d20 + 3))", 4, 23),
        ("4d6r1dl1", "4d6rr1kh3", 6, 18),
        ("2d6ro<=2", "2d6ro<=2", 2, 12),
        ("1d8r1r2", "1d8rr<=2", 3, 8),
        ("1d10rr≥9", "1d10rr>=9", 1, 8),
        ("(Destreza-2)d10+1", "5d10 + 1", 6, 51),
        ("d66", "1d66", 11, 66),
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
        ("(Daño)d6", "no_dice", 0),
        ("(d4)d6", "unexpected", 4),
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
        ("d66!", "cannot_explode", 0),
        ("4d6dl4", "drop_count", 3),
        ("1d6!r1", "cannot_reroll", 0),
        ("1d6r7", "reroll_faces", 3),
        ("1d6r<=6", "reroll_faces", 3),
        ("2d6ro<3", "reroll_which", 3),
        ("6/0", "by_zero", 2),
        ("6/(1d4-2)", "by_zero", 2),
        ("(1d6]", "unexpected", 4),
        ("1d6[fuego]", "type_instead", 3),
        ("1d6, 1d8", "unexpected", 3),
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
        ("2d6r1kl1", (1, 1, 4, 3), 3, [1, 1, 4], []),
        ("1d6ro1", (1, 1), 1, [1], []),
        ("1d6r1", (1,) * 12, 2, [1] * 11, []),
        ("3dF", (1, 3, 3), 1, [], []),
    ],
)
def test_a_roll_keeps_every_die(typed, faces, total, dropped, exploded):
    roll = parse(typed).roll(loaded(*faces))
    dice = roll.pools[0].dice
    assert (roll.total, len(dice)) == (total, len(faces))
    assert [die.face for die in dice if die.dropped] == dropped
    assert [die.face for die in dice if die.exploded] == exploded


def test_a_d66_is_two_dice_and_one_stored_by_the_first_release_is_still_one():
    thrown = []
    assert parse("d66").roll(lambda sides: thrown.append(sides) or len(thrown) + 2).total == 34
    assert thrown == [6, 6]
    pool = {"count": 1, "sides": 66, "kept": 1, "keep": None, "fate": False, "explodes": False}
    old = from_data({"pool": pool, "dice": [{"face": 9, "dropped": False, "exploded": False}]}, RolledPool)
    assert (str(old.pool), old.total, old.pool.minimum) == ("1d66", 9, 1)


def test_commas_part_several_rolls_which_share_the_limits():
    assert list(map(str, parse_several("d20+1,2d6x2,3d4"))) == ["1d20 + 1", "2d6 × 2", "3d4"]
    for typed, code in {
        "d6," * 10 + "d6": "too_many_rolls",
        "600d6, 600d6": "too_many_dice",
        "d6,": "unfinished",
        "1d6+1,5": "decimal",
        "1d6+1.5": "decimal",
        "1d6+1,5+1d4": "decimal",
    }.items():
        with pytest.raises(DiceError, match=f"^{code} "):
            parse_several(typed)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("/roll 1d20+3", "1d20+3"),
        ("2W6", "2d6"),
        ("4d6-L", "4d6dL1"),
        ("4d6d1", "4d6dl1"),
        ("4d6pl1", "4d6dl1"),
        ("4d6b3", "4d6kh3"),
        ("4d6w3", "4d6kl3"),
        ("3d6e6+1d8!!+1d4x", "3d6!+1d8!+1d4!"),
        ("1d20+5 con ventaja", "2d20kh1+5"),
        ("d20 dis", "2d20kl1"),
        ("2d6*1.5", "2d6x3/2"),
        ("2d6x0,5", "2d6x1/2"),
        ("floor(1d6/2)", "(1d6/2)"),
        ("d20+@{Destreza}", "d20+Destreza"),
        ("{2d6+6}*5", "(2d6+6)*5"),
        ("1d20;1d8", "1d20, 1d8"),
        ("3#4d6d1", "4d6dl1, 4d6dl1, 4d6dl1"),
        ("1d20+5 vs 15", "1d20+5 15+"),
        ("!r 5d10cs>7", "5d10 8+"),
        ("d100<=45", "d100 45-"),
        ("/r 2d6+1 # ataque", "2d6+1"),
        ("1d8[cortante] + 1d6 [fuego]", "1d8 + 1d6"),
        ("1d100<=Buscar/2", "1d100 Buscar/2-"),
    ],
)
def test_another_rollers_form_gets_the_way_to_type_it_here(typed, advice):
    with pytest.raises(DiceError) as refusal:
        parse_several(typed, VALUES)
    assert " ".join(refusal.value.params.values()) == advice
    assert refusal.value.params["dice"] in word_dice_error(refusal.value, typed)


def test_a_difficulty_can_come_from_the_sheet():
    assert parse_difficulty("destreza/2 -", VALUES) == Difficulty(3, at_least=False, name="Destreza / 2")
    assert parse_difficulty(">= Daño", VALUES) == Difficulty(-2, at_least=True, name="Daño")
    for typed, fault in {
        "Destreza": "difficulty_which",
        "<= Maña": "unknown_name at 3",
        "d6+": "difficulty ",
    }.items():
        with pytest.raises(DiceError, match=f"^{fault}"):
            parse_difficulty(typed, VALUES)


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
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-x"), inner)
        | st.builds("{}/{}".format, inner, st.sampled_from(["2", "d3", "Daño"]))
    ),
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
