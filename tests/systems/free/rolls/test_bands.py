"""The shipped rolls, against each game's rule written out again and every way that its dice can fall."""

from collections import Counter
from contextlib import nullcontext
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from django.utils.translation import override

from rolnegro.systems.free.rolls import usual
from rolnegro.systems.free.rolls.wording import FLAWS, word_roll_error
from rolnegro.systems.free.rules.attempts import Adjustments, UnreadableRoll, attempt
from rolnegro.systems.free.rules.field_rolls import Band, Comparison, FieldRoll
from rolnegro.systems.free.rules.formulas import renamed
from rolnegro.systems.free.rules.roll_checks import Flaw, RollError, check_roll
from rolnegro.systems.free.rules.sheets import Sheet
from rolnegro.systems.free.rules.templates import Field
from rolnegro.systems.free.rules.values import named_numbers
from rolnegro.systems.free.sheet_templates.shipped import SHIPPED
from tests.dice.brute_force import every_result


def percentile(faces, skill, _target):
    (face,) = faces
    if face <= skill:
        return "Superb success" if 5 * face <= skill else "Great success" if 2 * face <= skill else "Success"
    return "Disaster" if face == 100 else "Failure"


def d20(faces, bonus, target):
    return "Natural 20" if faces == (20,) else "Success" if faces[0] + bonus >= target else "Failure"


def moves(faces, bonus, _target):
    total = sum(faces) + bonus
    return "Failure" if total <= 6 else "Success at a cost" if total in (7, 8, 9) else "Full success"


def pool(faces, _dice, target):
    spare = sum(face in (8, 9, 10) for face in faces) - target
    return "Failure" if spare < 0 else "Success" if spare < 2 else "Great success"


def plus_and_minus(faces, bonus, target):
    spare = faces.count(3) - faces.count(1) + bonus - target
    return (
        "Failure"
        if spare < 0
        else ("Success at a cost", "Success", "Success", "Great success")[min(spare, 3)]
    )


GAMES = {
    "percentile": (
        percentile,
        lambda _: [100],
        [(0, 0, 0), (4, 0, 0), (63, 0, 0), (63, -20, 0), (95, 20, 0)],
    ),
    "d20": (d20, lambda _: [20], [(3, 0, 15), (-1, -2, 10), (0, 0, 25), (9, 2, 5)]),
    "moves": (moves, lambda _: [6, 6], [(-1, 0, 0), (0, 0, 0), (2, 1, 0)]),
    "pool": (pool, lambda dice: [10] * dice, [(1, 0, 1), (2, 1, 1), (4, -1, 2)]),
    "plus_and_minus": (plus_and_minus, lambda _: [3] * 4, [(0, 0, 1), (3, 2, 2), (1, -1, -1)]),
}


@pytest.mark.parametrize("code", GAMES)
def test_a_shipped_templates_bands_and_odds_are_those_of_its_game(code):
    rule, sides, cases = GAMES[code]
    rolled = [field for field in SHIPPED[code].make().fields if field.roll]
    assert len(rolled) >= 4
    assert len({field.roll for field in rolled}) == 1
    for value, modifier, target in cases:
        tried = attempt(rolled[0], {rolled[0].name: value}, Adjustments(modifier, target))
        falls = list(product(*(range(1, one + 1) for one in sides(value + modifier))))
        counts = Counter(rule(faces, value + modifier, target) for faces in falls)
        expected = {name: Fraction(count, len(falls)) for name, count in counts.items()}
        assert {band.name: chance for band, chance in tried.odds().items() if chance} == expected
        assert (
            every_result(lambda dice, one=tried: one.band(one.result(one.expression.roll(dice))).name)
            == expected
        )


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_shipped_roll_is_sound_and_can_be_made_from_a_new_sheet(language):
    with override(language):
        templates = [one.make() for one in SHIPPED.values()]
    for template in templates:
        numbers = named_numbers(template, Sheet())
        for field in filter(lambda one: one.roll, template.fields):
            check_roll(field.roll, template.names, has_value=True)
            assert 0 < attempt(field, numbers).chance() < 1


def test_a_roll_is_told_with_its_fields_name_and_a_plain_modifier():
    field = Field("k", "Ataque", roll=usual.over_a_target())
    told = [str(attempt(field, {"Ataque": 3}, Adjustments(modifier)).expression) for modifier in (0, -2)]
    assert told == ["1d20 + Ataque", "1d20 + Ataque − 2"]


def test_a_pool_with_no_dice_left_is_refused():
    with pytest.raises(UnreadableRoll, match="no_dice"):
        attempt(Field("k", "Cuerpo", roll=usual.pool_of_d10s()), {"Cuerpo": 1}, Adjustments(-2))


def test_a_result_counts_as_the_milder_ones_of_its_kind():
    roll = usual.under_the_value()
    reached = [" ".join(one.key for one in roll.reached(band)) for band in roll.bands]
    assert reached == ["b1 b2 b3", "b2 b3", "b3", "b4", "b5 b4"]


YES, NO = Band("b1", "Sí", True, against="4"), Band("b2", "No")


@pytest.mark.parametrize(
    ("roll", "part", "words"),
    [
        (FieldRoll("Vigor"), "notation", "no dice"),
        (FieldRoll("d6 + Maña"), "notation", "“Maña” is not one of"),
        (FieldRoll("d6 + $value"), "notation", "there is no such number here"),
        (FieldRoll("3d6 + 1", each_die="5+"), "each_die", "dice of one kind"),
        (FieldRoll("3d6", each_die="5"), "each_die", "5+ or 5-"),
        (FieldRoll("d6", (replace(YES, against="d4"), NO)), "against", "no dice in it"),
        (FieldRoll("d6", (replace(YES, against=""), NO)), "against", "Give the number"),
        (FieldRoll("d6", (YES,)), "against", "whatever is left"),
        (FieldRoll("d6", (YES, replace(NO, name="si"))), "name", "of its own"),
        (
            FieldRoll("d6", (replace(NO, against="4"), replace(YES, against=""))),
            "succeeds",
            "successes first",
        ),
        (FieldRoll("d6", (YES, replace(NO, key="b1"))), "notation", "up to 8"),
    ],
)
def test_a_roll_that_makes_no_sense_is_refused_with_its_reason(roll, part, words):
    with pytest.raises(RollError) as refusal:
        check_roll(roll, ("Vigor",), has_value=False)
    assert refusal.value.part == part
    assert words in word_roll_error(refusal.value)


def test_every_flaw_has_words_and_a_pool_may_be_empty_for_some_sheets():
    assert set(FLAWS) == set(Flaw)
    check_roll(FieldRoll("(Vigor - 1)d6", (YES, NO), "5+"), ("Vigor",), has_value=False)


def test_renaming_a_field_called_valor_leaves_a_rolls_own_value_alone():
    assert renamed("1d20 + $valor + Valor", {"Valor": "Coraje"}, ("Valor",)) == "1d20 + $valor + Coraje"


@pytest.mark.parametrize(
    ("first", "second", "is_met"),
    [
        (">= 7", ">= 10", False),
        (">= 7", ">= 7", False),
        (">= 7", "= 12", False),
        ("<= $value", "<= $value/2", False),
        (">= 10", ">= 7", True),
        ("= 7", ">= 7", True),
        (">= 7", "<= 9", True),
        (">= $value", ">= $target", True),
        (">= $value*2+$mod", ">= $value+$mod*2", True),
    ],
)
def test_a_result_that_an_earlier_one_leaves_no_roll_is_refused(first, second, is_met):
    def band(key, typed):
        sign, against = typed.split()
        return Band(key, key, True, Comparison(sign), against)

    roll = FieldRoll("2d6", (band("b1", first), band("b2", second), Band("b3", "Fallo")))
    with nullcontext() if is_met else pytest.raises(RollError, match=Flaw.NEVER_MET):
        check_roll(roll, (), has_value=True)
