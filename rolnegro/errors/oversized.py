"""How much of a form the server keeps, and the refusal of one that is too large to read."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.urls import reverse
from django.utils.translation import gettext as _

from rolnegro.images.pictures import MOST_MEGABYTES
from rolnegro.systems.gumshoe.spreadsheets import limits as sheets
from rolnegro.transfer.archive.container import MEGABYTE, MOST_UNPACKED
from rolnegro.transfer.threads.reading import files as threads

ROOM_FOR_FILES = max(MOST_MEGABYTES * MEGABYTE, sheets.MOST_BYTES, threads.MOST_BYTES)
"""The largest limit for a form's files, archives aside."""


def room_for_files(path: str) -> int:
    return MOST_UNPACKED if path == reverse("import_campaign") else ROOM_FOR_FILES


def limit_passed(error: Exception) -> str | None:
    """Why Django would not read a form."""
    match error:
        case RequestDataTooBig():
            megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // MEGABYTE
            return _("The limit for the text of a form is %(limit)d MB.") % {"limit": megabytes}
        case TooManyFilesSent():
            message = _("The limit is %(limit)d files at once.")
            return message % {"limit": settings.DATA_UPLOAD_MAX_NUMBER_FILES}
        case TooManyFieldsSent():
            message = _("The limit for a form is %(limit)d fields and ticked boxes.")
            return message % {"limit": settings.DATA_UPLOAD_MAX_NUMBER_FIELDS}
    return None
