"""The case in the site's search, and in catching up."""

from datetime import timedelta

import pytest
from django.utils import timezone

from rolnegro.case.elsewhere import in_search
from rolnegro.case.models import Kind
from rolnegro.scenes.models import Post
from tests.play.table import GM


@pytest.fixture
def key(table):
    entry = table.prepare(
        "La llave", "De latón viejo.", "Abre el panteón.", "Es una copia.", gm_notes="La robó Inés."
    )
    table.give(entry)
    table.give(entry, "Greta", parts=[1])
    return entry


def finds(table, who, words, **filters):
    return "of the case file" in table.read(who, "search", q=words, **filters)


def test_search_finds_only_what_the_reader_knows(table, key):
    everyone = {GM, "Greta", "Lourdes"}
    finders = {
        "LLAVE laton": everyone,
        '"latón viejo"': everyone,
        "lat*": everyone,
        "llave panteon": {GM, "Greta"},
        "copia": {GM},
        "ines": {GM},
        "lat": set(),
        '"viejo latón"': set(),
        '"viejo abre"': set(),
    }
    assert {words: {who for who in everyone if finds(table, who, words)} for words in finders} == finders
    assert "panteón" not in table.read("Lourdes", "search", q="llave")
    assert "La robó Inés" in table.read(GM, "search", q="ines")
    assert not finds(table, GM, "llave", speaker="director")


def test_an_unknown_entry_changes_no_search_and_no_catching_up(table, key):
    def pages():
        searches = [table.read("Lourdes", "search", q=words) for words in ("llave", "sótano")]
        return searches, table.read("Lourdes", "catch_up", table.keys["Lourdes"])

    pages()  # Marks the posts as read.
    before = pages()
    table.give(table.prepare("Otra llave", "Del sótano."), "Greta")
    assert pages() == before


def test_found_entries_come_in_pages_with_those_named_first(table, monkeypatch):
    monkeypatch.setattr(in_search, "PAGE_SIZE", 1)
    table.prepare("Agenda", "Cita con Greta.")
    table.prepare("", kind=Kind.PERSON, character=table.keys["Greta"])
    first, second = (table.read(GM, "search", q="greta", entries=number) for number in (1, 2))
    assert "2 entries of the case file Greta Person More entries" in first
    assert "Agenda Clue Cita con Greta. Previous entries" in second


def test_catching_up_lists_what_the_character_learned_meanwhile(table, key):
    old = table.prepare("El faro")
    table.give(old)
    Post.unfiltered.update(posted_at=timezone.now() - timedelta(days=9))
    table.give(old)
    table.give(table.prepare("El sótano", kind=Kind.PLACE), "Greta")
    table.give(key, "Greta", parts=[2])

    def caught_up(name):
        since = (timezone.now() - timedelta(days=3)).date()
        return table.read(name, "catch_up", table.keys[name], since=since)

    assert "New in the case file El sótano Place La llave Clue · More was revealed See" in caught_up("Greta")
    assert "New in the case file" not in caught_up("Lourdes")
