"""The board, and how it and its neighbours grow."""

import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from rolnegro.case.board.choosing import MOST_CARDS
from rolnegro.case.models import Entry, Kind, Link
from tests.case.table import prepare_many
from tests.case.theories.writing import annotate, known, theorize
from tests.play.table import GM


def cards(table, who, **query):
    return set(re.findall(r'class="pinned__title"[^>]*>([^<]*)', table.get(who, "case_board", **query).text))


def test_the_board_says_in_words_what_its_strings_show(table):
    key, door, letter = known(table, "La llave"), known(table, "La puerta"), known(table, "La carta", "Greta")
    table.link(key, door)
    table.link(letter, key)
    theorize(table, "Greta", "Fue el hijo", key, letter)

    assert "La llave Connected to: La carta; La puerta; Fue el hijo (theory)." in table.read(
        "Greta", "case_board"
    )
    assert "La llave Connected to: La puerta; Fue el hijo (theory)." in table.read("Lourdes", "case_board")
    assert f'href="{key.get_absolute_url()}" title="La llave"' in table.get("Greta", "case_board").text


def test_a_large_file_is_shown_around_an_entry_or_a_name(table):
    prepare_many(table.members[GM], 100)
    hub, *others = Entry.unfiltered.order_by("pk")
    Link.unfiltered.bulk_create(Link(source=hub, target=other) for other in others[:40])
    table.link(others[70], others[71])

    assert len(cards(table, GM)) == MOST_CARDS
    assert "Connections off this board: 17." in table.read(GM, "case_board", centre=hub.key)
    assert (
        cards(table, GM, centre=others[70].key) == cards(table, GM, q="PÍSTA 72") == {"Pista 71", "Pista 72"}
    )
    assert "Nothing in your file has that name" in table.read(GM, "case_board", q="mayordomo")


def test_a_name_stays_text(table):
    known(table, '<b x="1">')

    assert "<b x=" not in table.get("Greta", "case_board").text


def test_no_page_asks_more_of_the_database_as_the_file_grows(table):
    first = known(table, "La llave")

    def grow(number):
        entry = known(table, f"Suceso {number}", kind=Kind.EVENT)
        person = known(table, f"Testigo {number}", kind=Kind.PERSON)
        table.link(entry, person)
        annotate(table, "Greta", first, "Huele a sal")
        theorize(table, "Greta", f"Teoría {number}", first, entry, person)

    def queries():
        pages = [("case_board",), ("case_timeline",), ("case_learned",), ("theories",), ("new_theory",)]
        counts = []
        for page in [*pages, ("case_entry", first.key)]:
            table.get("Greta", *page)
            with CaptureQueriesContext(connection) as asked:
                table.get("Greta", *page)
            counts.append(len(asked))
        return counts

    grow(0)
    before = queries()
    for number in range(1, 4):
        grow(number)

    assert queries() == before


def test_the_gms_board_marks_what_nobody_has_been_given(table):
    known(table, "La llave", "Greta")
    table.prepare("La carta")
    page = table.read(GM, "case_board")
    assert ("La carta Not given yet" in page, "La carta Clue Not given yet" in page) == (True, True)
    assert page.count("Not given yet") == 3  # On the narrow board, the wide one and the list.
    assert "Not given yet" not in table.read("Greta", "case_board")
