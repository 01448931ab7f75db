import pytest

from tests.browser.people import PHONE
from tests.case.documents.pdfs import PDF
from tests.case.importing.test_importing import SAMPLE
from tests.case.table import CaseTable
from tests.play.table import GM

pytestmark = pytest.mark.browser


def test_a_gm_imports_a_sheet_adds_a_pdf_and_finds_it_by_searching(person):
    table = CaseTable()
    gm = person(table.client(GM), language="es", screen=PHONE)

    def choose(field, name, content):
        gm.page.locator(f"[name={field}]").set_input_files({"name": name, "mimeType": "", "buffer": content})

    gm.visit(table.url("case_sheet"))
    choose("file", "caso.csv", SAMPLE.encode("cp1252"))
    gm.press("See the preview")
    gm.press("Import all of it")
    gm.visit(table.url("edit_case_entry", table.campaign.unfiltered_entries.get(kind="place").key))
    gm.page.get_by_text("PDF", exact=True).click()
    choose("pdf-file", "plano.pdf", PDF)
    gm.press("Save")

    gm.visit(table.url("search") + "?q=huelga")
    gm.page.get_by_role("link", name="Almacén 9").click()
    with gm.page.expect_download() as download:
        gm.page.get_by_text("Descargar el PDF").click()
    assert (download.value.suggested_filename, download.value.path().read_bytes()) == ("almacén-9.pdf", PDF)
