"""PDFs in a campaign's archive."""

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from rolnegro.campaigns.archive_tables import ArchiveFiles, ArchiveTable
from rolnegro.case.documents.files import MOST_MEGABYTES, STORED_AS, require_pdf
from rolnegro.case.documents.models import Document
from rolnegro.common.keys import new_key


def _name_file(document: Document) -> None:
    document.file = STORED_AS.format(key=new_key())


def _store(document: Document, content: bytes) -> int:
    require_pdf(content)
    name = default_storage.save(document.file.name, ContentFile(content))
    Document.unfiltered.filter(pk=document.pk).update(file=name, size=len(content))
    return len(content)


DOCUMENTS = ArchiveTable(
    "case_documents",
    Document,
    "campaign",
    "key campaign entry uploader name uploaded_at",
    left_out={"file": "Each server names its own files.", "size": "Measured again from the file."},
    complete=_name_file,
    files=ArchiveFiles("pdf", MOST_MEGABYTES, _store),
    since=2,
)
