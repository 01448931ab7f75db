"""A large upload passes through a temporary file. With no room for it, the rest of its form is still read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.core.files.uploadhandler import SkipFile, TemporaryFileUploadHandler
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

LOST_FILES = "rolnegro.lost_files"
"""The key in `request.META` of the error that kept the server from storing a form's files as they arrived."""


class TemporaryFile(TemporaryFileUploadHandler):
    def new_file(self, *args: Any, **kwargs: Any) -> None:
        with self._skipping_on_failure():
            super().new_file(*args, **kwargs)

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        with self._skipping_on_failure():
            self.file.write(raw_data)
            self.file.flush()

    @contextmanager
    def _skipping_on_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.request.lost_upload = (self.field_name, self.file_name, error)  # type: ignore[union-attr]
            with suppress(OSError, AttributeError):
                self.file.close()
            raise SkipFile from error


def chosen_files(request: HttpRequest) -> list[tuple[str, str]]:
    """The field and the name of each file that was sent, whether or not it arrived."""
    arrived = [(field, str(file)) for field, files in request.FILES.lists() for file in files]
    lost = getattr(request, "lost_upload", None)
    return [*arrived, lost[:2]] if lost else arrived


class WholeFormsOnly(MiddlewareMixin):
    """No view acts on a form that lost its file. It comes after the CSRF check, which reads the form."""

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *arguments: Any) -> None:
        if lost := getattr(request, "lost_upload", None):
            raise lost[2]
        # A stranger's files are never stored, and `SignInRequired` hands back the text that came with them.
        if (error := request.META.get(LOST_FILES)) and request.user.is_authenticated:
            raise error
