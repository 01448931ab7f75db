"""Notes and theories in the site's search and in books."""

from rolnegro.case.theories.models import Note, Theory
from tests.case.theories.writing import PRIVATE, annotate, known, theorize
from tests.play.table import GM
from tests.transfer.archive.files import exported, imported

WORDS = "salitre", "herencia", "faro"


def write(table):
    key, letter = known(table, "La llave"), known(table, "La carta", "Greta", "Lourdes")
    annotate(table, "Greta", key, "Huele a salitre, Andrés", PRIVATE)
    annotate(table, "Greta", letter, "Andrés quiere la herencia")
    theorize(table, "Lourdes", "Fue Andrés", key, letter, body="Subió al faro")
    return letter


def among(page):
    return [word for word in WORDS if word in page]


def test_each_finds_and_prints_just_those_that_they_read(table):
    write(table)
    reads = {GM: WORDS, "Greta": WORDS, "Lourdes": WORDS[1:], "Fabian": WORDS[2:]}
    for who, words in reads.items():
        for page in table.read(who, "search", q="andres"), table.read(who, "printable_book", eyes="own"):
            assert among(page) == list(words)
            assert ("La carta" in page) == (who != "Fabian")
    assert among(table.read("Greta", "search", q="fue subi*")) == ["faro"]
    assert among(table.read(GM, "printable_book", eyes=table.keys["Lourdes"])) == list(WORDS[1:])
    assert among(table.read(GM, "printable_book", eyes="everyone")) == []


def test_a_note_does_not_name_an_entry_that_was_taken_back(table):
    letter = write(table)
    table.do(GM, "take_back_delivery", letter.unfiltered_deliveries.get().key)
    for page in table.get("Greta", "search", q="herencia"), table.get("Greta", "printable_book", eyes="own"):
        assert "A note without an entry" in page.text
        assert "La carta" not in page.text
        assert letter.key not in page.text


def test_an_import_can_be_searched_as_the_original(table):
    write(table)
    copy = imported(exported(table.campaign))
    for model, count in (Note, 2), (Theory, 1):
        assert model.unfiltered.filter(author__campaign=copy, in_order__contains=" andres ").count() == count


def test_many_come_a_page_at_a_time(table, monkeypatch):
    monkeypatch.setattr("rolnegro.case.theories.in_search.PAGE_SIZE", 2)
    write(table)
    pages = [among(table.read("Greta", "search", q="andres", writings=number)) for number in (1, 2)]
    assert pages == [["herencia", "faro"], ["salitre"]]
