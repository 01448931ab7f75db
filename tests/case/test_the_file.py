"""The list of entries: searching, filtering, and what is new."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from rolnegro.case.listing import PAGE_SIZE
from rolnegro.case.models import Entry, Kind
from tests.case.table import prepare_many
from tests.play.table import GM


def test_search_folds_accents_and_reads_only_what_the_reader_knows(table):
    key = table.prepare("La llave", "De latón", "Abre el panteón", gm_notes="La dejó el juez")
    table.give(key)
    table.give(table.prepare("El café", "Sirven anís", kind=Kind.PLACE))

    assert table.file("Greta", q="LLAVE laton") == ["La llave"]
    assert table.file("Greta", q="cafe") == table.file("Greta", kind="place") == ["El café"]
    for secret in ("panteon", "juez"):
        assert (table.file("Greta", q=secret), table.file(GM, q=secret)) == ([], ["La llave"])
    assert table.file("Greta", q="%") == []
    assert len(table.file("Greta", q="\0", kind="nonsense", page="x")) == 2


def test_only_the_gm_filters_by_what_is_core_or_given(table):
    table.give(table.prepare("La llave", is_core=True))
    table.give(table.prepare("El guante"))
    table.prepare("La carta")

    assert table.file(GM, state="core") == ["La llave"]
    assert table.file(GM, state="ungiven") == ["La carta"]
    assert table.file("Greta", state="core") == ["El guante", "La llave"]


def test_an_entry_is_new_until_it_is_opened_and_again_when_more_is_learned(table):
    key, glove = table.prepare("La llave", "uno", "dos"), table.prepare("El guante")
    table.give(key)
    table.give(glove)
    table.read("Greta", "case_entry", key.key)
    assert table.file("Greta", state="new") == ["El guante"]

    table.give(key, parts=[1])
    assert table.file("Greta", state="new") == ["La llave", "El guante"]
    assert "uno New dos" in table.read("Greta", "case_entry_at_hand", table.scene, key.key)
    table.do("Greta", "mark_case_opened")
    assert (table.file("Greta", state="new"), len(table.file("Lourdes", state="new"))) == ([], 2)


def test_viewing_as_a_character_shows_their_file_and_leaves_their_marks(table):
    key, glove = table.prepare("La llave", gm_notes="La dejó el juez"), table.prepare("El guante")
    table.give(key, "Greta")
    table.give(glove, "Lourdes")
    table.do(GM, "view_as", character=table.keys["Greta"])

    assert table.file(GM) == ["La llave"]
    assert "juez" not in table.read(GM, "case_entry", key.key)
    assert table.file("Greta", state="new") == ["La llave"]


def test_a_longer_file_takes_no_more_queries(table):
    def grow(count):
        prepare_many(table.members[GM], count)
        for entry in Entry.unfiltered.order_by("-pk")[:8]:
            table.give(entry)

    def counts():
        found = []
        for who in (GM, "Greta"):
            for route, query in ((["case"], {"q": "pista"}), (["scene", table.scene], {})):
                with CaptureQueriesContext(connection) as queries:
                    table.get(who, *route, **query)
                found.append(len(queries))
        return found

    for who in (GM, "Greta"):
        table.client(who)
    grow(2)
    few = counts()
    grow(200)

    assert counts() == few
    assert len(table.file(GM)) == PAGE_SIZE
