"""PDFs to upload, and the form that takes them."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from rolnegro.campaigns.write_path import action
from rolnegro.case.documents import actions
from tests.factories import by


def pdf(colour="white"):
    out = BytesIO()
    Image.new("RGB", (8, 8), colour).save(out, "PDF")
    return out.getvalue()


PDF = pdf()


def upload(content=PDF, name="la-carta-falsa.pdf"):
    return SimpleUploadedFile(name, content)


def attach(gm, entry, content=PDF, name="la-carta-falsa.pdf"):
    key = actions.upload(by(gm), upload(content, name))
    action("test.attach")(actions.attach)(by(gm), entry, key)
