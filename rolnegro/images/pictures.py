"""The picture that we keep of a file, or the reason why there is none."""

import json
import logging
import shutil
import subprocess
import sys
from dataclasses import dataclass
from io import SEEK_END
from tempfile import TemporaryFile
from typing import IO, Any

from django.conf import settings
from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused
from rolnegro.images.decoding_lock import turn_to_decode

MOST_MEGABYTES = 50
MOST_SECONDS = 60
LONGEST_SIDE = 1600
PORTRAIT_SIDE = 384
CONTENT_TYPE = "image/webp"

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Picture:
    content: bytes
    width: int
    height: int


def picture_from(file: IO[bytes], *, square: bool = False) -> Picture:
    """The picture to keep of a file, or a refusal. The file's name and declared type count for nothing."""
    if file.seek(0, SEEK_END) > MOST_MEGABYTES * 1024 * 1024:
        message = _("The limit for an image is %(limit)d MB. Choose a smaller one.")
        raise Refused(message % {"limit": MOST_MEGABYTES})
    file.seek(0)
    answer = decoded("rolnegro.images.decoder", file, LONGEST_SIDE, PORTRAIT_SIDE if square else 0)
    line, _newline, content = answer.partition(b"\n")
    outcome = json.loads(line)
    if "fault" in outcome:
        raise Refused(reason_for(outcome))
    return Picture(content, *outcome["size"])


def decoded(module: str, file: IO[bytes], *arguments: object) -> bytes:
    """What a decoder writes when it is given a file. It runs as a process of its own, when its turn comes."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    with turn_to_decode(), TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        copy.flush()
        copy.seek(0)
        try:
            return subprocess.check_output(  # noqa: S603
                command, stdin=copy, cwd=settings.PACKAGE_DIR.parent, timeout=MOST_SECONDS
            )
        except subprocess.SubprocessError as error:
            logger.warning("An image was refused because its decoder did not finish: %s", error)
            # One wrong byte in a HEIC can crash libheif.
            fault = "cost" if isinstance(error, subprocess.TimeoutExpired) else "damage"
            raise Refused(reason_for({"fault": fault})) from None


def reason_for(outcome: dict[str, Any]) -> str:
    reasons = {
        "pixels": _(
            "The limit for an image of this kind is %(limit)d megapixels. "
            "Make it smaller, or save it as an ordinary JPEG."
        ),
        "cost": _(
            "That image takes more memory or time than this server allows. "
            "Make it smaller, or save it as an ordinary JPEG."
        ),
        "format": _(
            "That file is not an image that we can read. Choose a JPEG, HEIC, AVIF, PNG, WebP or GIF."
        ),
        "damage": _("That image is damaged or incomplete. Save it again, or choose another."),
    }
    return reasons[outcome["fault"]] % outcome
