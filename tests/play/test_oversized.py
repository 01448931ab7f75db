"""Requests far past a limit."""

from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from rolnegro.jobs.models import Job
from rolnegro.web import oversized
from tests.play.pages import errors_on, form_on
from tests.play.table import GM

MEGABYTE = 1024 * 1024


def file_of(size):
    return SimpleUploadedFile("a.txt", b"a" * size)


def test_a_huge_file_is_not_stored_whole_and_its_form_keeps_the_text(table):
    post = {"body": "Mira.", "speaker": "director", "reach": "everyone"}
    response = table.rebuffed(GM, "new_post", table.scene, **post, file=file_of(55 * MEGABYTE))

    assert "50 MB" in errors_on(response)
    assert form_on(response, "post/")["body"] == "Mira."
    assert 50 * MEGABYTE < response.wsgi_request.FILES["file"].size < 51 * MEGABYTE


def test_files_that_together_pass_the_limit_are_refused_for_it(table):
    pages = [file_of(21 * MEGABYTE), file_of(10)]
    assert "20 MB" in errors_on(table.rebuffed(GM, "send_thread", pages=pages, zone="Europe/Madrid"))


def test_only_the_archive_of_someone_signed_in_has_more_room(table, client, monkeypatch):
    monkeypatch.setattr(oversized, "ROOM_FOR_FILES", 1000)
    table.client(GM).post(reverse("import_campaign"), {"file": file_of(MEGABYTE)})
    stranger = client.post(reverse("import_campaign"), {"file": file_of(MEGABYTE)})

    assert Job.objects.get().source.size == MEGABYTE
    assert stranger.wsgi_request.FILES["file"].size < MEGABYTE / 10


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (lambda: {"body": "a" * 9 * MEGABYTE}, "8 MB"),
        (lambda: {"pages": [file_of(1) for _ in range(101)]}, "100 files"),
        (lambda: {"recipients": ["a"] * 1001}, "1000 fields"),
    ],
)
def test_a_form_too_large_to_read_gets_a_page_that_names_the_limit(table, data, limit):
    assert limit in table.rebuffed(GM, "new_post", table.scene, status=413, **data()).text


def test_it_is_read_to_its_end_even_at_an_address_that_does_not_exist(table):
    body = urlencode({"body": "a" * 9 * MEGABYTE})
    response = table.client(GM).post("/nowhere/", body, "application/x-www-form-urlencoded")

    assert response.status_code == 413
    assert response.wsgi_request.read() == b""
