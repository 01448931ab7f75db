import re
from datetime import date, datetime, time
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rolnegro.case.importing import actions, plans
from rolnegro.case.models import Entry, Kind, Link
from rolnegro.common.outages import batches
from rolnegro.common.refusals import Refused
from tests.factories import by, make_character
from tests.play.table import GM, text
from tests.systems.gumshoe.spreadsheets.files import workbook

SAMPLE = Path(__file__).with_name("entries.csv").read_text(encoding="utf-8")


def preview(table, data):
    content = data.encode() if isinstance(data, str) else data
    return table.send(GM, "case_sheet", file=SimpleUploadedFile("caso", content))


def cells_of(page):
    assert page.status_code == 200, text(page)
    return re.search(r'name="cells" value="([^"]+)"', page.text)[1]


def bring(table, data):
    table.do(GM, "import_case_sheet", cells=cells_of(preview(table, data)))
    return {entry.name: entry for entry in Entry.unfiltered.all()}


def links():
    return sorted(sorted(pair) for pair in Link.unfiltered.values_list("source__title", "target__title"))


def test_a_sheet_becomes_entries_that_no_player_knows_once_its_preview_is_confirmed(table):
    seen = table.read("Greta", "case"), table.read("Greta", "characters")
    assert "Entries to add: 5. Links to add: 2." in text(preview(table, SAMPLE))
    assert not Entry.unfiltered.exists()

    found = bring(table, SAMPLE)
    ticket, person, ferry = found["El billete mojado"], found["Inés Muñoz"], found["Zarpa el último barco"]
    assert [one.body for one in ticket.unfiltered_parts.all()] == [
        "<p>Un billete, aún húmedo.</p>",
        "<p>Lo sellaron después.</p>",
    ]
    assert (ticket.is_core, ticket.gm_notes) == (True, "<p>Lo puso el sobrecargo.</p>")
    assert (person.character.listed, person.is_core) == (False, False)
    assert person.unfiltered_parts.get().body == "<p>Dice &lt;que&gt; no vio nada.</p>"
    assert (ferry.when, ferry.day, ferry.hour) == ("La noche de la tormenta", date(1934, 10, 5), time(23, 30))
    assert links() == [["Almacén 9", "El billete mojado"], ["El billete mojado", "Inés Muñoz"]]
    assert (table.read("Greta", "case"), table.read("Greta", "characters")) == seen


def test_a_second_upload_adds_only_what_is_new(table):
    cells = cells_of(preview(table, SAMPLE))
    for _tab in range(2):
        table.do(GM, "import_case_sheet", cells=cells)
    assert "Import all of it" not in text(preview(table, SAMPLE))

    edited = (
        SAMPLE.replace("Almacén 9,Lugar,Cerrado", "ALMACEN  9,Pista,Abierto") + "La llave,,,,,,,,,almacen 9"
    )
    assert "left as they are: 5" in text(preview(table, edited))
    found = bring(table, edited)
    assert (Entry.unfiltered.count(), len(links())) == (6, 3)
    assert "Cerrado" in found["Almacén 9"].unfiltered_parts.get().body


def test_an_import_that_another_overtakes_adds_nothing_twice(table, monkeypatch):
    cells, plan_for = cells_of(preview(table, SAMPLE)), actions.plan_for

    def overtaken(gm, grids):
        plan = plan_for(gm, grids)
        monkeypatch.setattr(actions, "plan_for", plan_for)
        actions.import_entries(by(gm.member), grids)
        return plan

    monkeypatch.setattr(actions, "plan_for", overtaken)
    table.do(GM, "import_case_sheet", cells=cells)
    assert (Entry.unfiltered.count(), len(links()), table.campaign.characters.count()) == (5, 2, 4)


def test_an_import_cut_short_between_batches_is_finished_by_the_same_file(table, monkeypatch):
    monkeypatch.setattr(batches, "ROWS", 4)
    add_entries = actions.add_entries

    def failing(act, drafts):
        if Entry.unfiltered.exists():
            raise Refused("Cut short.")
        add_entries(act, drafts)

    with monkeypatch.context() as patch:
        patch.setattr(actions, "add_entries", failing)
        page = table.send(GM, "import_case_sheet", cells=cells_of(preview(table, SAMPLE)))
    assert ("Cut short." in text(page), Entry.unfiltered.count()) == (True, 2)
    assert (len(bring(table, SAMPLE)), len(links())) == (5, 2)


def test_a_person_is_the_character_of_that_name_unless_there_are_two(table):
    assert bring(table, "Name,Type\ngreta,Person")["Greta"].character.key == table.keys["Greta"]
    make_character(table.members[GM], None, "Lourdes")
    assert "Several characters have this name" in text(preview(table, "Name,Type\nLourdes,Person"))


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
@pytest.mark.parametrize("language", ["en", "es"])
def test_the_template_can_be_imported_as_it_is(table, language, ending):
    url = table.url("case_sheet_template", ending)
    found = bring(table, table.client(GM).get(url, headers={"Accept-Language": language}).content)
    assert ("Almacén 9" if language == "es" else "Warehouse 9") in found
    assert {one.kind for one in found.values()} == {Kind.CLUE, Kind.PLACE, Kind.EVENT}
    assert len(links()) == 1


def test_days_and_hours_are_read_as_spreadsheets_write_them(table):
    bring(table, "título;fecha;hora\nA;05/10/1934;11:30 p. m.\nB;18/10/1934 6:15;")
    bring(table, "title,date,time\nC,10/5/1934,11:30:00 PM\nD,10/18/1934,")
    days = [["E", datetime(1934, 10, 5), time(0, 0)], ["F", date(1890, 1, 2), None]]  # noqa: DTZ001
    found = bring(table, workbook([["Title", "Day", "Hour"], *days]))
    assert {name: (one.kind, str(one.day), str(one.hour)) for name, one in found.items()} == {
        "A": ("event", "1934-10-05", "23:30:00"),
        "B": ("event", "1934-10-18", "06:15:00"),
        "C": ("event", "1934-10-05", "23:30:00"),
        "D": ("event", "1934-10-18", "None"),
        "E": ("event", "1934-10-05", "00:00:00"),
        "F": ("event", "1890-01-02", "None"),
    }


BAD_ROWS = {
    "A,Arma,,,,": "“Kind” It says “Arma”. Write one of these: Clue, Person",
    ",Clue,Sin título,,,": "“Title” It is empty. Give the entry a title.",
    "a,Clue,,,,": "“Title” It says “a”. Another entry has this title: Row 2",
    "B,Event,,05/10/1934,,": "“Day” It says “05/10/1934”. The day and the month could be either way round",
    "C,Event,,1934-02-30,,": "“Day” It says “1934-02-30”. Write a day such as",
    "D,Event,,,tarde,": "“Hour” It says “tarde”. Write an hour",
    "E,Place,,1934-02-03,,": "“Day” It says “1934-02-03”. Only an event has a date",
    "F,,,,,B; Nadie": "“Linked to” It says “Nadie”. No entry has this title",
    "G,,Uno, dos,,,tres": "“G” It says “tres”. This column has no header",
    "```": "“Title” It says “```”. Give the entry a title.",
    f"{'H' * 121},,,,,": "“Title” It says",
}


def test_every_error_is_told_by_its_row_and_nothing_is_imported(table):
    page = preview(table, "\n".join(["Title,Kind,Text,Day,Hour,Linked to", *BAD_ROWS]))
    page.content = page.content.replace(b"<br>", b" ")
    assert page.status_code == 422
    for number, error in enumerate(BAD_ROWS.values(), 2):
        assert f"Row {number}, column {error}" in text(page)
    assert 'name="cells"' not in page.text


def test_limits_and_files_of_other_things_are_refused_by_name(table, monkeypatch):
    def rows(count):
        return "Title,Linked to\nX,\n" + "\n".join(f"P{n},X" for n in range(count))

    assert "The limit is 2000 entries to a file" in text(preview(table, rows(2000)))
    assert "at most 100 links" in text(preview(table, rows(101)))
    assert "no headers of entries" in text(preview(table, "uno,dos\n1,2"))
    assert "no longer valid" in text(table.rebuffed(GM, "import_case_sheet", cells="forged"))
    monkeypatch.setattr(plans, "MOST_ENTRIES", 4)
    assert "at most 4 entries" in text(preview(table, SAMPLE))
