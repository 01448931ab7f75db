"""Serving a PDF."""

from csp.constants import NONE
from csp.decorators import csp
from django.http import FileResponse, Http404, HttpRequest, HttpResponseBase
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from rolnegro.case.documents.models import document_of
from rolnegro.case.queries import find_entry
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members


@require_safe
@csp({"default-src": [NONE], "frame-ancestors": [NONE], "sandbox": True})
@for_members  # type: ignore[arg-type]
def pdf(request: HttpRequest, reader: Reader, key: str) -> HttpResponseBase:
    """A PDF can hold scripts. So it is a download and, should a browser show it anyway, has no origin and runs none."""
    entry = find_entry(reader, key)
    if (document := document_of(entry)) is None:
        raise Http404
    try:
        file = document.file.open()
    except FileNotFoundError:
        raise Http404 from None
    return FileResponse(
        file,
        as_attachment=True,
        filename=f"{slugify(entry.name, allow_unicode=True)[:60] or 'rolnegro'}.pdf",
        content_type="application/pdf",
        headers={"Cache-Control": "private, no-store"},
    )
