from django.apps import AppConfig


class DocumentsConfig(AppConfig):
    name = "rolnegro.case.documents"
    label = "case_documents"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.case import slots
        from rolnegro.case.documents.archive import DOCUMENTS
        from rolnegro.case.documents.files import MOST_MEGABYTES
        from rolnegro.case.documents.forms import DocumentPart
        from rolnegro.case.documents.models import Document, document_of
        from rolnegro.common.upload_limits import MEGABYTE, UPLOAD_LIMITS, UploadLimit
        from rolnegro.images.quotas import UPLOADS

        add_tables(DOCUMENTS)
        UPLOADS.append(Document)
        UPLOAD_LIMITS.append(UploadLimit(MOST_MEGABYTES * MEGABYTE))
        slots.ENTRY_FORM_PARTS.append(DocumentPart)
        slots.UNDER_THE_TEXT.add("case/documents/link.html", lambda page: document_of(page.entry))
        slots.ON_THE_CARD.add("case/documents/on_the_card.html", lambda delivery: document_of(delivery.entry))
