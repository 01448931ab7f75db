"""Which files count as a PDF. The server never parses one: how it is served is what makes it harmless."""

from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused
from rolnegro.common.upload_limits import MEGABYTE

MOST_MEGABYTES = 20
STORED_AS = "documents/{key}.pdf"

_OPENING = 1024  # Viewers look this far for the header.


def require_pdf(content: bytes) -> None:
    if len(content) > MOST_MEGABYTES * MEGABYTE:
        message = _("The limit for a PDF is %(limit)d MB. Compress it, or split it between two entries.")
        raise Refused(message % {"limit": MOST_MEGABYTES})
    if b"%PDF-" not in content[:_OPENING]:
        raise Refused(_("That file is not a PDF. Save it as one. A picture goes in the entry’s text."))
    if b"%%EOF" not in content:
        raise Refused(_("That PDF is incomplete. Download it or save it again."))
