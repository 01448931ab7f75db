import random
from dataclasses import replace

import pytest

from rolnegro.systems.free.rules import building
from rolnegro.systems.free.rules.building import Place
from rolnegro.systems.free.rules.changes import first_effects, moving
from rolnegro.systems.free.rules.checks import BadTemplate, Flaw
from rolnegro.systems.free.rules.field_rolls import FieldRoll
from rolnegro.systems.free.rules.formulas import renamed
from rolnegro.systems.free.rules.limits import MAX_FIELDS
from rolnegro.systems.free.rules.sheets import Sheet
from rolnegro.systems.free.rules.templates import Field, Kind, Template
from rolnegro.systems.free.rules.values import entries, named_numbers
from tests.systems.free.table import PERCENTILE

SHEET = Sheet({"dexterity": 70, "vigour": 10, "search": 60, "life": 7, "shaken": 1}, {"gear": "Farol\nSoga"})
END = Place("state")


def derived(formula, name="Nuevo"):
    return Field("new", name, Kind.DERIVED, formula)


def values(template):
    return {entry.field.key: (entry.value, entry.maximum) for entry in entries(template, SHEET)}


def refusal(change, *args):
    with pytest.raises(BadTemplate) as caught:
        change(PERCENTILE, *args)
    return caught.value.flaw, caught.value.names


@pytest.mark.parametrize(
    ("formula", "number"),
    [("iniciativa / 2", 37), ("(Vida - 10) / 2", -2), ("Conmocion * 5", 5), ("100 / (Vigor - 10)", 0)],
)
def test_a_derived_value_is_worked_out_wherever_it_stands(formula, number):
    template = building.with_field(PERCENTILE, derived(formula), Place("traits", "dexterity"))
    assert template.fields[0].name == "Nuevo"
    assert named_numbers(template, SHEET)["Nuevo"] == number


@pytest.mark.parametrize(
    ("field", "flaw"),
    [
        (derived("Suerte + 1"), Flaw.UNKNOWN_NAME),
        (derived("Oficio"), Flaw.UNKNOWN_NAME),
        (derived("Nuevo + 1"), Flaw.CYCLE),
        (derived("1d6"), Flaw.HAS_DICE),
        (derived("Vigor +"), Flaw.UNREADABLE),
        (derived(""), Flaw.NO_FORMULA),
        (derived("1", "VÍGOR"), Flaw.NAME_TAKEN),
        (derived("1", "d20"), Flaw.NAME_IS_NOTATION),
        (derived("1", "12"), Flaw.NAME_IS_NOTATION),
        (derived("1", "a\x00b"), Flaw.BAD_NAME),
        (Field("new", "Nuevo", roll=FieldRoll("1d6 + Suerte")), Flaw.BAD_ROLL),
        (Field("new", "Nuevo", Kind.COUNTER), Flaw.NO_MAXIMUM),
        (Field("new", "Nuevo", Kind.TEXT, start="1"), Flaw.NOT_FOR_ITS_KIND),
    ],
)
def test_a_field_that_cannot_be_worked_out_is_refused(field, flaw):
    assert refusal(building.with_field, field, END)[0] is flaw


def test_a_cycle_is_told_in_order():
    field = Field("dexterity", "Destreza", start="Iniciativa")
    assert refusal(building.with_field, field, END) == (Flaw.CYCLE, ("Iniciativa", "Destreza", "Iniciativa"))


def test_a_field_that_another_names_stays():
    assert refusal(building.without_field, "vigour") == (Flaw.STILL_NAMED, ("Vigor", "Vida"))
    assert refusal(building.without_section, "traits") == (Flaw.STILL_NAMED, ("Vigor", "Vida"))


def test_a_roll_follows_a_new_name_and_a_copy_names_itself():
    template = building.with_field(
        PERCENTILE, Field("new", "Nadar", roll=FieldRoll("1d20 + Nadar + Buscar")), END
    )
    template = building.with_field(template, Field("search", "Husmear"), END)
    assert (
        building.with_copies(template, "new", {"copy": "Trepar"}).field("copy").roll.notation
        == "1d20 + Trepar + Husmear"
    )


def test_copies_stop_at_the_limit():
    names = {f"k{number}": f"Saber {number}" for number in range(MAX_FIELDS - len(PERCENTILE.fields))}
    assert named_numbers(building.with_copies(PERCENTILE, "search", names), SHEET)["Saber 100"] == 25
    assert refusal(building.with_copies, "search", names | {"more": "Otro"})[0] is Flaw.TOO_MANY_FIELDS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("valor+VÁLOR", "Brío+Brío"),
        ("2xValor + Valorx2", "2xBrío + Bríox2"),
        ("Bono de Valor + Valor", "Bono de Valor + Brío"),
        ("Valorar + $valor", "Valorar + $valor"),
    ],
)
def test_only_the_name_itself_is_renamed(text, expected):
    assert renamed(text, {"Valor": "Brío"}, ("Valor", "Bono de Valor", "Valorar")) == expected


@pytest.mark.parametrize("seed", range(10))
def test_renaming_moving_removing_and_putting_back_change_no_value(seed):
    chance, template = random.Random(seed), PERCENTILE
    for step in range(20):
        field = chance.choice(template.fields)
        name = chance.choice([f"{chance.choice(template.fields).name[:20]} n{step}", f"Ñandú {step}º"])
        place = Place(chance.choice(template.sections).key, chance.choice(template.fields).key)
        if field.key not in ("dexterity", "vigour") and chance.random() < 0.5:
            template = building.without_field(template, field.key)
            assert field.key not in values(template)
        template = building.with_field(template, replace(field, name=name), place)
        assert values(template) == values(PERCENTILE)
        assert not template.removed


def test_another_template_and_back_loses_nothing():
    blank = building.replaced_by(PERCENTILE, Template())
    assert list(blank.removed) == PERCENTILE.fields
    assert building.replaced_by(blank, PERCENTILE) == PERCENTILE


@pytest.mark.parametrize(
    ("now", "by", "after"), [(7, -3, 4), (7, -9, 0), (7, 9, 12), (15, 1, 12), (15, -1, 11)]
)
def test_a_counter_stops_at_its_ends(now, by, after):
    sheet = Sheet({"vigour": 10, "life": now})
    assert moving(PERCENTILE, sheet, PERCENTILE.field("life"), by).after == after


def test_a_first_sheet_fixes_its_counters_unless_nothing_was_written():
    assert {one.key: one.after for one in first_effects(PERCENTILE, {"vigour": 9})} == {
        "vigour": 9,
        "life": 11,
    }
    assert first_effects(PERCENTILE, {}) == []
