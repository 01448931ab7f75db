"""One style sheet, and compressed pages."""

import gzip

import pytest
from django.contrib.staticfiles import finders
from django.http import HttpResponse
from django.urls import reverse

from rolnegro.hosting.compression import compress_pages
from rolnegro.hosting.static_files import JOINED, SHARED, parts

PAGE = "<p>Llueve sobre el muelle.</p>" * 100


def test_every_style_sheet_but_the_books_is_joined_once(settings):
    written = (settings.ASSETS_DIR / "static/css").rglob("*.css")
    assert sorted(parts()) == sorted(sheet for sheet in written if sheet.stem not in {"book", "book-page"})


def test_the_joined_sheet_follows_a_change_to_a_part(settings, tmp_path):
    settings.ASSETS_DIR = settings.DATA_DIR = tmp_path
    names, folder = [*SHARED, "scenes/posts", "systems/sombra/chases/road", "print"], tmp_path / "static/css"
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.css").write_text(name)
    assert (tmp_path / finders.find(JOINED)).read_text().split() == names
    (folder / "print.css").write_text("changed")
    assert (tmp_path / finders.find(JOINED)).read_text().split() == [*names[:-1], "changed"]


@pytest.mark.django_db
def test_a_page_comes_compressed_and_links_one_sheet(client):
    page = client.get(reverse("credits"), headers={"Accept-Encoding": "gzip, br"}, follow=True)
    assert int(page["Content-Length"]) == len(page.content)
    assert "Accept-Encoding" in page["Vary"]
    assert gzip.decompress(page.content).count(b'rel="stylesheet"') == 1


def answer(rf, address="/", *, accepts="gzip", site="same-origin", kind="text/html", body=PAGE):
    request = rf.get(address, headers={"Accept-Encoding": accepts, "Sec-Fetch-Site": site})
    return compress_pages(lambda request: HttpResponse(body, content_type=kind))(request)


@pytest.mark.parametrize(
    ("case", "is_compressed"),
    [
        ({"address": "/?q=faro"}, True),
        ({"site": "cross-site"}, True),
        ({"address": "/?q=faro", "site": "cross-site"}, False),
        ({"address": "/?q=faro", "site": "same-site"}, False),
        ({"accepts": "identity"}, False),
        ({"kind": "image/webp"}, False),
        ({"body": "<p>Llueve.</p>"}, False),
    ],
)
def test_what_is_compressed(rf, case, is_compressed):
    response = answer(rf, **case)
    assert response.has_header("Content-Encoding") == is_compressed
    sent = gzip.decompress(response.content) if is_compressed else response.content
    assert sent.decode() == case.get("body", PAGE)


def test_the_same_page_has_many_lengths(rf):
    assert len({len(answer(rf).content) for _ in range(50)}) > 10
