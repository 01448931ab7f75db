import doctest
import json
import re

import pytest
from django.core.management import call_command

import combat
from rolnegro import dice
from tests.manual.pages import DOCS, PAGES, code, table, text


@pytest.fixture
def read(tmp_path, capsys):
    """What a command prints for a file, all of which it must understand."""

    def run(command, sample):
        file = tmp_path / "sample.txt"
        file.write_text(sample, encoding="utf-8")
        call_command(command, file)
        printed = capsys.readouterr()
        assert printed.err == ""
        return json.loads(printed.out)

    return run


def sample(page, containing):
    [found] = [one for one in code(DOCS / page) if containing in one and "\n" in one]
    return found


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in text(page)], ids=lambda page: page.name)
def test_python_gives_what_the_manual_says(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_each_notation_has_the_range_beside_it():
    _, *rows = table(DOCS / "reference/dice.md", "Type")
    for notations, _, total in rows:
        parsed = [dice.parse(one, {"Agility": 5}) for one in re.findall(r"`(.+?)`", notations)]
        assert {f"{one.minimum} to {one.maximum}" for one in parsed} == {total}, notations


def test_the_worked_fight():
    page = DOCS / "gms/group-fight.md"
    _, *rows = table(page, "Fighter")
    spends, faces, margins, totals = ([int(cell.split()[0]) for cell in row[1:]] for row in rows)
    fight = combat.resolve(difficulty=4, spends=spends, dice=faces)
    assert (list(fight.margins), list(fight.totals)) == (margins, totals)
    assert f"chance is {float(combat.odds(difficulty=4, spends=spends)):.0%}" in text(page)
    without_the_last = combat.resolve(difficulty=4, spends=spends[:-1], dice=faces[:-1], absent=1)
    assert f"lost the fight at {without_the_last.total}," in text(page)


def test_the_card_in_csv(read):
    [card] = read("read-cards", sample("reference/spreadsheets.md", "Costilla hundida"))
    assert (card["kind"], card["severity"], card["modifier"]) == ("injury", "major", -2)
    assert (card["text"], card["affects"]) == ("Respirar duele; correr, más.", ["physical"])


def test_the_card_in_two_rows(read):
    rows = table(DOCS / "reference/spreadsheets.md", "Title | Kind")
    [card] = read("read-cards", "\n".join(map(",".join, rows)))
    [rule] = card["rules"]
    assert (rule["ability"], rule["number"]) == ("first_aid", 4)
    assert [(one["effect"], one["on_failure"]) for one in rule["effects"]] == [
        ("shed", False),
        ("trade", True),
    ]


def test_the_thread(read):
    [post] = read("read-thread", sample("reference/threads.md", "Cargando editor"))
    assert (post["author"], post["posted_at"]) == ("Lourdes", "2024-03-07T21:05:00+01:00")
    assert post["body"].startswith("—Son nueve mil pesetas")
    assert post["rolls"] == [{"hidden": False, "text": "Motivo: Intimidar\nTirada: 1d6\nResultado: 5"}]
    assert post["notes"] == "Si no paga, me quedo con el reloj."
