import re
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.utils import timezone

from rolnegro.case.documents import files, sweeping
from rolnegro.case.documents.models import Document
from rolnegro.case.models import Entry
from rolnegro.common.refusals import Refused
from rolnegro.images import quotas
from rolnegro.transfer.archive import discarding
from tests.case.documents.pdfs import PDF, attach, pdf, upload
from tests.play.table import GM, text
from tests.transfer.archive.files import exported, imported, packed, unpacked

FORM = {"kind": "document", "title": "La carta de Inés", "body": "Huele a violetas."}


def stored():
    return set(default_storage.listdir("documents")[1]) if default_storage.exists("documents") else set()


def downloaded(table, who, entry):
    return b"".join(table.get(who, "case_pdf", entry.key).streaming_content)


def edit(table, entry, **data):
    seen = table.get(GM, "edit_case_entry", entry.key).context["form"].initial["seen"]
    table.do(GM, "edit_case_entry", entry.key, **FORM, seen=seen, **data)


def sweep_later():
    Document.unfiltered.update(uploaded_at=timezone.now() - sweeping.KEPT_FOR - timedelta(minutes=1))
    sweeping.sweep()


@pytest.fixture
def letter(table):
    table.do(GM, "new_case_entry", **FORM, **{"pdf-file": upload()})
    return Entry.unfiltered.get()


def test_a_pdf_reaches_only_those_who_know_its_entry_as_a_download_that_can_run_nothing(table, letter):
    assert table.get("Greta", "case_pdf", letter.key).status_code == 404
    table.give(letter, "Greta")

    response = table.get("Greta", "case_pdf", letter.key)
    assert b"".join(response.streaming_content) == PDF
    assert (response["Content-Type"], response["X-Content-Type-Options"]) == ("application/pdf", "nosniff")
    assert response["Content-Disposition"] == "attachment; filename*=utf-8''la-carta-de-in%C3%A9s.pdf"
    assert {"sandbox", "default-src 'none'"} <= set(response["Content-Security-Policy"].split("; "))
    assert "private" in response["Cache-Control"]
    assert table.get("Lourdes", "case_pdf", letter.key).status_code == 404
    for page in table.get("Greta", "scene", table.scene), table.get("Greta", "case_entry", letter.key):
        assert table.url("case_pdf", letter.key) in page.text
        assert "falsa" not in page.text


def test_cards_with_pdfs_cost_no_query_each(table, django_assert_max_num_queries):
    def queries():
        entry = table.prepare("Un plano")
        attach(table.members[GM], entry)
        table.give(entry)
        with django_assert_max_num_queries(100) as counted:
            table.read("Greta")
        return len(counted)

    queries()
    assert queries() == queries()


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        (b"<html><script>alert(1)</script>", "not a PDF"),
        (b"", "is empty"),
        (PDF[:100], "incomplete"),
        (PDF + bytes(files.MOST_MEGABYTES * 2**20), "The limit for a PDF is 20 MB"),
    ],
    ids=["html", "empty", "cut", "large"],
)
def test_a_bad_file_is_refused_by_its_cause_and_the_text_is_kept(table, content, refusal):
    before = stored()
    page = table.rebuffed(GM, "new_case_entry", **FORM, **{"pdf-file": upload(content)})
    assert refusal in text(page)
    assert "Huele a violetas." in page.text
    assert (stored(), Entry.unfiltered.count()) == (before, 0)


def test_a_form_refused_for_something_else_keeps_its_pdf(table):
    page = table.send(GM, "new_case_entry", **FORM | {"title": "", "pdf-file": upload()})
    assert "“la-carta-falsa.pdf” has arrived" in text(page)
    kept = {"pdf-uploaded": re.search(r'name="pdf-uploaded" value="(\w+)"', page.text)[1]}
    sweeping.sweep()

    table.do(GM, "new_case_entry", **FORM, **kept)
    assert downloaded(table, GM, Entry.unfiltered.get()) == PDF

    again = table.rebuffed(GM, "new_case_entry", **FORM | {"title": "Otra"}, **kept)
    assert "Choose it again" in text(again)
    assert "pdf-uploaded" not in again.text


def test_two_taps_make_one_entry_with_its_pdf(table):
    for _tap in range(2):
        table.do(GM, "new_case_entry", **FORM, form_key="same", **{"pdf-file": upload()})
    sweep_later()
    assert Document.unfiltered.get().entry == Entry.unfiltered.get()


def test_a_pdf_is_kept_by_an_edit_and_its_file_goes_when_it_is_replaced_or_removed(table, letter):
    first = letter.document.file.name
    edit(table, letter)
    assert downloaded(table, GM, letter) == PDF

    edit(table, letter, **{"pdf-file": upload(wider := pdf(400))})
    sweep_later()
    assert downloaded(table, GM, letter) == wider
    assert not default_storage.exists(first)

    second = Document.unfiltered.get().file.name
    edit(table, letter, **{"pdf-remove": "on"})
    assert table.get(GM, "case_pdf", letter.key).status_code == 404
    sweep_later()
    assert not default_storage.exists(second)


def test_a_pdf_goes_with_its_entry(table, letter):
    name = letter.document.file.name
    table.do(GM, "delete_case_entry", letter.key)
    sweep_later()
    assert not (default_storage.exists(name))
    assert not (Document.unfiltered.exists())


def test_a_pdf_goes_with_its_campaign(table, letter):
    name = letter.document.file.name
    discarding.mark_for_deletion(table.campaign)
    discarding.sweep()
    assert not (default_storage.exists(name))
    assert not (Document.unfiltered.exists())


def test_pdfs_count_in_the_quota(table, settings):
    settings.MEGABYTES_PER_ACCOUNT, large = 1, PDF + bytes(600_000)
    table.do(GM, "new_case_entry", **FORM, **{"pdf-file": upload(large)})
    assert quotas.megabytes(table.members[GM].user_id).used == 1

    before = stored()
    page = table.rebuffed(GM, "new_case_entry", **FORM, **{"pdf-file": upload(large)})
    assert "has 1 MB here" in text(page)
    assert stored() == before


def test_a_pdf_travels_in_the_archive_and_is_checked_again(table, letter):
    content = unpacked(exported(table.campaign))
    copy = Document.unfiltered.get(campaign=imported(packed(content)))
    with copy.file.open() as file:
        assert (file.read(), copy.size, copy.entry.title) == (PDF, len(PDF), letter.title)
    assert copy.file.name != letter.document.file.name

    before = stored()
    with pytest.raises(Refused, match=r"case_documents/1\.pdf: That file is not a PDF"):
        imported(packed(content | {"case_documents/1.pdf": b"<html>"}))
    assert stored() == before
