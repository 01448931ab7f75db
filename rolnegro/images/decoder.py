"""The program that `pictures.py` runs for each image, so that no file can take the server's memory, or crash it.

It reads the image from standard input. It writes a line of JSON, with a size or a fault, and then any WebP file.
"""

import json
import sys
import warnings
from contextlib import suppress
from io import BytesIO
from typing import IO

import pi_heif
from PIL import AvifImagePlugin, Image, UnidentifiedImageError

from rolnegro.images.costs import MOST_MEMORY
from rolnegro.images.originals import TooManyPixels
from rolnegro.images.shrinking import shrunk

FAULTS = (TooManyPixels, MemoryError, OSError, SyntaxError, ValueError, EOFError, RuntimeError)


def fault_of(error: Exception) -> dict[str, object]:
    if isinstance(error, TooManyPixels):
        return {"fault": "pixels", "limit": error.most_megapixels}
    if isinstance(error, UnidentifiedImageError):
        return {"fault": "format"}
    return {"fault": "cost" if "memory" in repr(error).lower() else "damage"}


def answer(file: IO[bytes], side: int, square_side: int) -> bytes:
    encoded = BytesIO()
    try:
        pixels = shrunk(file, side, square_side)
        pixels.save(encoded, "WEBP", quality=82, method=2)
        outcome: dict[str, object] = {"size": pixels.size}
    except FAULTS as error:
        outcome = fault_of(error)
    return json.dumps(outcome).encode() + b"\n" + encoded.getvalue()


def confine(most_memory: int) -> None:
    Image.MAX_IMAGE_PIXELS = None  # `costs.py` judges that.
    warnings.simplefilter("ignore")  # They are about the user's file, and of no use in the server's log.
    # Each thread would hold a tile and a stack of its own.
    AvifImagePlugin.DEFAULT_MAX_THREADS = 1
    pi_heif.options.DECODE_THREADS = 0
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The operator has set a lower one.
            resource.setrlimit(resource.RLIMIT_DATA, (most_memory, most_memory))


if __name__ == "__main__":
    confine(MOST_MEMORY)
    sys.stdout.buffer.write(answer(sys.stdin.buffer, int(sys.argv[1]), int(sys.argv[2])))
