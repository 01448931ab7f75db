"""Keeps a request's body until all of it has arrived, in little memory and within the limits on its size."""

import asyncio
import io
import tempfile
from contextlib import AbstractContextManager
from typing import IO, Any, ClassVar

from django.conf import settings

from rolnegro.common.outages.uploads import LOST_FILES
from rolnegro.hosting.network.multipart import MultipartSplitter

SMALL = 64 * 1024
"""The bytes that any body may hold in memory."""
SHARED_MEMORY = 32 * 1024 * 1024
"""What a worker's bodies may hold between them beyond that, when they cannot use the disk."""
START_OF_A_FILE = 1024
"""The bytes of a file that are always kept, or a form would refuse the file for being empty."""
ROOM_FOR_HEADERS = 1024 * 1024


class NoRoom(Exception):
    """The body can go neither to the disk nor to memory."""


class Body(AbstractContextManager["Body", None]):
    """A request's body as it arrives. Its start is on the disk, if it is large, and its end is in memory.

    Files are cut a little past `room_for_files`, so their form refuses them by name and still has its text.
    """

    _borrowed_by_all: ClassVar[int] = 0

    def __init__(self, content_type: str) -> None:
        self.room_for_files = SMALL
        self.received = 0
        self._parts = MultipartSplitter(content_type)
        self._text = self._files = self._on_disk = self._borrowed = 0
        self._disk: IO[bytes] | None = None
        self._memory = bytearray()
        self._no_disk: Exception | None = None

    def do_without_disk(self, reason: Exception) -> None:
        """From here on only the text is kept, and `reason` stops any view from acting on a form with files."""
        self._no_disk = reason

    async def add(self, piece: bytes, *, is_last: bool) -> None:
        self.received += len(piece)
        if not self._is_too_large:
            for run, place in self._parts.split(piece, is_last=is_last):
                self._keep(run, place)
        if self._is_too_large:
            self._release()
        elif len(self._memory) > SMALL and not self._no_disk:
            await asyncio.to_thread(self._move_to_disk)
        self._borrow(max(0, len(self._memory) - SMALL))

    def as_environ(self) -> dict[str, Any]:
        if self._is_too_large:
            # Django refuses a plain form by its length alone, with our page that names the limit.
            plain = "application/x-www-form-urlencoded"
            return {"CONTENT_TYPE": plain, "CONTENT_LENGTH": str(self._text), "wsgi.input": io.BytesIO()}
        end = io.BytesIO(self._memory)
        return {
            "CONTENT_LENGTH": str(self._on_disk + len(self._memory)),
            "wsgi.input": io.BufferedReader(_Joined(self._disk, end)) if self._disk else end,
            LOST_FILES: self._no_disk if self._files else None,
        }

    def __exit__(self, *error: object) -> None:
        self._release()

    @property
    def _is_too_large(self) -> bool:
        return bool(self._text > settings.DATA_UPLOAD_MAX_MEMORY_SIZE + ROOM_FOR_HEADERS)

    def _keep(self, run: bytes, place: int | None) -> None:
        text = run if place is None else run[: max(0, START_OF_A_FILE - place)]
        has_room = self._files <= self.room_for_files + SMALL and not self._no_disk
        self._memory += run if has_room else text
        self._text += len(text)
        self._files += len(run) - len(text)

    def _move_to_disk(self) -> None:
        try:
            # The system's own temporary folder may be in memory.
            self._disk = self._disk or tempfile.TemporaryFile(buffering=0, dir=settings.DATA_DIR)  # noqa: SIM115
            while self._memory:
                written = self._disk.write(self._memory)
                self._on_disk += written
                self._memory = self._memory[written:]
        except OSError as error:
            self.do_without_disk(error)

    def _borrow(self, amount: int) -> None:
        if Body._borrowed_by_all + amount - self._borrowed > SHARED_MEMORY:
            raise NoRoom
        Body._borrowed_by_all += amount - self._borrowed
        self._borrowed = amount

    def _release(self) -> None:
        self._memory = bytearray()
        self._borrow(0)
        if self._disk:
            self._disk.close()


class _Joined(io.RawIOBase):
    """A file and then a buffer, read as one.

    The file is closed once it is read, which gives its room back before the view stores an upload.
    """

    def __init__(self, start: IO[bytes], end: IO[bytes]) -> None:
        start.seek(0)
        self._file, self._end = start, end

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not (piece := self._file.read(len(buffer))) and self._file is not self._end:
            self._file.close()
            self._file = self._end
            return self.readinto(buffer)
        buffer[: len(piece)] = piece
        return len(piece)
