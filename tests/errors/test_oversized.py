"""Requests far past a limit, or cut short, sent through the gateway as the server sends them."""

import errno
import tempfile
from unittest import mock
from urllib.parse import urlencode

import pytest
from django.urls import reverse

from rolnegro.common import upload_limits
from rolnegro.common.keys import new_key
from rolnegro.common.upload_limits import UPLOAD_LIMITS, UploadLimit
from rolnegro.hosting.network import gateway
from rolnegro.jobs.models import Job
from rolnegro.scenes.models import Post
from tests.hosting.test_outages import postgres_away
from tests.hosting.wire import TOKEN, answer, form, posting
from tests.play.pages import errors_on, form_on
from tests.play.table import GM

MEGABYTE = 1024 * 1024
POST = [("speaker", "director"), ("reach", "everyone"), ("body", "Mira.")]


def file_of(size):
    return "a.txt", b"a" * size


def rebuffed(table, status, fields, route="new_post", signed_in=True):
    address = table.url(route, *[table.scene] * (route == "new_post"))
    call = form(address, [("form_key", new_key()), *fields], table.client(GM) if signed_in else None)
    before = table.everything()
    assert answer(call).status == status
    assert table.everything() == before
    return call


def test_a_huge_file_is_refused_and_its_form_keeps_the_text_that_follows_it(table):
    page = rebuffed(table, 422, [("file", file_of(55 * MEGABYTE)), *POST])

    assert "50 MB" in errors_on(page)
    assert form_on(page, "post/")["body"] == "Mira."


def test_files_that_together_pass_the_limit_are_refused_for_it(table):
    pages = [("pages", file_of(51 * MEGABYTE)), ("pages", file_of(10)), ("zone", "Europe/Madrid")]
    assert "20 MB" in errors_on(rebuffed(table, 422, pages, "send_thread"))


def test_an_archive_has_more_room_than_other_files(table, monkeypatch):
    for_one_route = [limit for limit in UPLOAD_LIMITS if limit.route]
    monkeypatch.setattr(upload_limits, "UPLOAD_LIMITS", [UploadLimit(1000), *for_one_route])
    answer(form(reverse("import_campaign"), [("file", file_of(MEGABYTE))], table.client(GM)))

    assert Job.objects.get().source.size == MEGABYTE


def test_someone_whose_session_has_ended_uses_no_disk_and_gets_their_text_back(table):
    with mock.patch.object(tempfile, "TemporaryFile") as disk:
        page = rebuffed(table, 403, [("file", file_of(3 * MEGABYTE)), *POST], signed_in=False)

    assert "Mira." in page.text
    assert not disk.called


@pytest.mark.parametrize("failing", ["disk", "database"])
def test_a_form_whose_file_could_not_be_kept_comes_back_with_its_text(table, monkeypatch, failing):
    if failing == "disk":
        monkeypatch.setattr(tempfile, "TemporaryFile", mock.Mock(side_effect=OSError(errno.ENOSPC, "Full")))
    else:
        monkeypatch.setattr(gateway, "SessionStore", lambda key: postgres_away())

    assert "Mira." in rebuffed(table, 503, [("file", file_of(MEGABYTE)), *POST]).text


@pytest.mark.parametrize(
    ("fields", "limit"),
    [
        (lambda: [("body", "a" * (8 * MEGABYTE + 1))], "8 MB"),
        (lambda: [("body", "a" * 20 * MEGABYTE)], "8 MB"),
        (lambda: [("pages", file_of(1))] * 101, "100 files"),
        (lambda: [("recipients", "a")] * 1001, "1000 fields"),
    ],
)
def test_a_form_too_large_to_read_gets_a_page_that_names_the_limit(table, fields, limit):
    assert limit in rebuffed(table, 413, fields()).text


def test_it_is_read_to_its_end_even_at_an_address_that_does_not_exist(table):
    """A browser that is cut off while it sends shows a network error, and never our page."""
    call = answer(posting("/nowhere/", b"body=" + b"a" * 20 * MEGABYTE, client=table.client(GM)))

    assert (call.status, call.pieces) == (413, [])


def test_a_form_that_is_cut_off_posts_nothing_and_can_be_sent_again(table):
    body = urlencode([("csrfmiddlewaretoken", TOKEN), ("form_key", new_key()), *POST]).encode()
    cut, whole = (
        posting(table.url("new_post", table.scene), body, client=table.client(GM)) for _ in range(2)
    )
    cut.pieces = [body[:-2]]

    assert (answer(cut).status, answer(whole).status) == (408, 302)
    assert "Mira." in Post.unfiltered.get(body__contains="Mir").body
