"""A note outlives its entry."""

import pytest

from rolnegro.case.theories.models import Note
from tests.case.theories.writing import GROUP, PRIVATE, annotate, known
from tests.play.table import GM
from tests.transfer.archive.files import exported, imported


def readers(table):
    return [who for who in (GM, *table.names) if "Huele a sal" in table.read(who, "theories")]


@pytest.mark.parametrize("reach", [GROUP, PRIVATE])
def test_deleting_an_entry_leaves_a_note_to_its_author_and_shows_it_to_nobody_new(table, reach):
    entry = known(table, "La llave", "Greta", "Lourdes")
    note = annotate(table, "Greta", entry, "Huele a sal", reach)
    assert readers(table) == []

    table.do(GM, "delete_case_entry", entry.key)

    assert readers(table) == [GM, "Greta"]
    assert table.get("Fabian", "delete_case_note", note).status_code == 404
    copy = imported(exported(table.campaign))
    assert Note.unfiltered.get(author__campaign=copy).body == "<p>Huele a sal</p>"
    table.do("Greta", "delete_case_note", note)
    assert readers(table) == []


def test_a_note_on_an_entry_that_is_taken_back_is_kept_and_does_not_lead_to_it(table):
    entry = known(table, "La llave", "Greta")
    note = annotate(table, "Greta", entry, "Huele a sal")

    table.do(GM, "take_back_delivery", entry.unfiltered_deliveries.get().key)

    assert readers(table) == ["Greta"]
    for page in table.get("Greta", "theories"), table.get("Greta", "delete_case_note", note):
        assert entry.key not in page.text
        assert "La llave" not in page.text
    table.give(entry, "Greta")
    assert (readers(table), "Huele a sal" in table.read("Greta", "case_entry", entry.key)) == ([], True)
