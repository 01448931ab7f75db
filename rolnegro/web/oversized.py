"""Requests that are far past a limit. They cost neither memory nor disk, and their refusal names the limit."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.core.files.uploadhandler import FileUploadHandler
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from rolnegro.archive.container import MEGABYTE, MOST_UNPACKED
from rolnegro.decks.spreadsheets import limits as sheets
from rolnegro.images.pictures import MOST_MEGABYTES
from rolnegro.threads.reading import files as threads

ROOM_FOR_FILES = max(MOST_MEGABYTES * MEGABYTE, sheets.MOST_BYTES, threads.MOST_BYTES)
"""The largest limit for a form's files, archives aside."""


def room_for_files(path: str) -> int:
    return MOST_UNPACKED if path == reverse("import_campaign") else ROOM_FOR_FILES


class Trimming(FileUploadHandler):
    """Lets a little more than the limit be stored and drops the rest, so the form refuses it and keeps its text."""

    received = 0

    def receive_data_chunk(self, raw_data: bytes, start: int) -> bytes | None:
        # Each file keeps its first piece, or it would be refused as empty.
        is_kept = start == 0 or self.received <= ROOM_FOR_FILES or self._fits_an_archive()
        self.received += len(raw_data)
        return raw_data if is_kept else None

    def file_complete(self, file_size: int) -> None:
        """The next handler makes the file."""

    def _fits_an_archive(self) -> bool:
        request = self.request
        if not (request and request.resolver_match and request.resolver_match.url_name == "import_campaign"):
            return False
        return request.user.is_authenticated and self.received <= MOST_UNPACKED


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


def discard_the_rest(request: HttpRequest) -> None:
    """A browser that is cut off while it sends shows a network error, and never our page."""
    while request.read(MEGABYTE):
        pass
