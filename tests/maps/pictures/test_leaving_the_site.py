"""A map's picture in the book and in the archive."""

import re
from dataclasses import replace
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage

from rolnegro.characters.audiences import Reader
from rolnegro.maps.models import Version
from rolnegro.maps.pictures.models import MapPicture
from rolnegro.transfer.archive import discarding
from rolnegro.transfer.book import epub
from rolnegro.transfer.book.selection import BookOptions, select
from tests.maps.bank import BANK, HALL, VAULT, make_bank
from tests.maps.pictures.files import keep_picture, noise
from tests.play.table import GM
from tests.transfer.archive.files import exported, imported


@pytest.fixture
def table(table):
    """Two posts show the bank, whose vault is clear only for Greta."""
    layout = replace(BANK, picture=keep_picture(table.members[GM], noise((80, 40))))
    clearings = HALL, replace(VAULT, characters=(table.keys["Greta"],))
    make_bank(table.members[GM], table.scene, layout=layout, has_fog=True, clearings=clearings)
    for words in "El banco.", "Sigue ahí.":
        table.post(GM, words, shows_map="on")
    return table


def test_a_gms_book_for_others_has_only_their_picture_and_has_it_once(table):
    for eyes, who in ("everyone", "Lourdes"), (table.keys["Greta"], "Greta"), ("own", GM):
        theirs = table.get(who, "map_picture", table.scene).content
        first, second = re.findall(
            r'<image [^>]*href="([^"]+)"', table.get(GM, "printable_book", eyes=eyes).text
        )
        assert (first, table.client(GM).get(unescape(first)).content) == (second, theirs)

        file = BytesIO()
        epub.write(select(Reader(table.members[GM]), BookOptions(eyes)), file, lambda *_progress: None)
        with ZipFile(file) as book:
            assert [book.read(name) for name in book.namelist() if name.endswith(".jpg")] == [theirs]


def test_an_imported_campaign_has_the_same_picture_and_deleting_it_leaves_no_file(table):
    original = MapPicture.unfiltered.get()
    campaign = imported(exported(table.campaign))
    copy = MapPicture.unfiltered.get(campaign=campaign)
    assert Version.unfiltered.latest("pk").unfiltered_state.layout.picture == copy.key != original.key
    assert (copy.file.read(), copy.small_file.read()) == (original.file.read(), original.small_file.read())

    discarding.mark_for_deletion(campaign)
    discarding.sweep()
    assert sorted(default_storage.listdir("maps")[1]) == ["small.png", "whole.png"]
