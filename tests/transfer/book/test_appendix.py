from io import BytesIO
from zipfile import ZipFile

import pytest
from defusedxml.ElementTree import fromstring

from rolnegro.characters.audiences import Reader
from rolnegro.images.actions import upload
from rolnegro.images.markup import with_image
from rolnegro.transfer.book import appendix, epub, outline
from rolnegro.transfer.book.selection import BookOptions, select
from tests.case.documents.pdfs import attach
from tests.case.table import CaseTable
from tests.factories import by
from tests.images.files import saved
from tests.play.table import GM
from tests.replays import replayed

WORDS = {"latón", "panteón", "copia", "robó", "faro", "sótano"}


@pytest.fixture
def table(db):
    return replayed(CaseTable)


def test_a_book_has_the_cards_and_the_entries_that_all_its_readers_know(table):
    key = table.prepare("La llave", "De latón", "Abre el panteón", "Es una copia", gm_notes="La robó Inés")
    table.give(key)
    table.give(key, "Greta", parts=[1])
    lighthouse = table.prepare("El faro")
    for name in table.names:
        table.give(lighthouse, name)
    table.prepare("El sótano")

    def held(who, eyes):
        story, _title, back = table.read(who, "printable_book", eyes=eyes).rpartition("The case file")
        return tuple({word for word in WORDS if word in half} for half in (story, back))

    gretas = {"latón", "panteón", "faro"}
    assert held(GM, "own") == (gretas, WORDS)
    assert held("Greta", "own") == held(GM, table.keys["Greta"]) == (gretas, gretas)
    assert held("Lourdes", "own") == ({"latón", "faro"}, {"latón", "faro"})
    assert held(GM, "everyone") == ({"latón"}, {"latón", "faro"})


def test_a_reader_who_knows_nothing_gets_no_appendix(table):
    table.post(GM, "Llueve.")
    before = [table.read(GM, "printable_book", eyes=eyes) for eyes in ("everyone", table.keys["Lourdes"])]
    table.give(table.prepare("La llave"), "Greta")
    assert [
        table.read(GM, "printable_book", eyes=eyes) for eyes in ("everyone", table.keys["Lourdes"])
    ] == before


def test_a_long_appendix_comes_whole_in_both_forms_with_its_pictures(table, monkeypatch):
    monkeypatch.setattr(appendix, "ENTRIES_TO_A_BATCH", 2)
    monkeypatch.setattr(outline, "POSTS_TO_A_PART", 3)
    gm = table.members[GM]
    picture = with_image("<p>Mirad.</p>", upload(by(gm), saved()), "Un plano")
    entries = [table.prepare(f"Pista <{letter}>", picture if letter == "a" else "") for letter in "cbad"]
    attach(gm, entries[2])
    table.give(entries[2])

    first, second = (table.read(GM, "printable_book", eyes="own", part=part) for part in (1, 2))
    assert "Pista <b>" in first
    assert "Pista <c> Clue Pista <d>" in second

    out = BytesIO()
    gm.campaign.refresh_from_db()
    epub.write(select(Reader(gm), BookOptions()), out, lambda _done, _total: None)
    with ZipFile(out) as book:
        spine = fromstring(book.read("book/package.opf")).findall(".//{*}itemref")
        pages = [fromstring(book.read(f"book/{item.get('idref')}.xhtml")) for item in spine]
    assert [one.text for page in pages for one in page.findall(".//{*}h3")] == [
        f"Pista <{x}>" for x in "abcd"
    ]
    assert [one.get("src") for page in pages for one in page.findall(".//{*}img")] == ["image-1.jpg"] * 2
    assert sum("It has a PDF" in "".join(page.itertext()) for page in pages) == 2
