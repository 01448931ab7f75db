"""PDFs to upload, and the form that takes them."""

from django.core.files.uploadedfile import SimpleUploadedFile

from rolnegro.campaigns.write_path import action
from rolnegro.case.documents import actions
from tests.factories import by


def pdf(width=200):
    """One blank page, in ASCII, so that the walks of the site can read it as they read a page."""
    return (
        b"%%PDF-1.4\n"
        b"1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n"
        b"2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj\n"
        b"3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 %d 300]>> endobj\n"
        b"trailer <</Root 1 0 R>>\n%%%%EOF\n"
    ) % width


PDF = pdf()


def upload(content=PDF, name="la-carta-falsa.pdf"):
    return SimpleUploadedFile(name, content)


def attach(gm, entry, content=PDF, name="la-carta-falsa.pdf"):
    key = actions.upload(by(gm), upload(content, name))
    action("test.attach")(actions.attach)(by(gm), entry, key)
