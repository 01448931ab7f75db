"""The program that reads a map's file, so that none can take the server's memory, or crash it.

It reads the file from standard input, and its arguments are a folder and the side of a square in metres. It leaves
any picture in the folder, in both sizes, and writes JSON with that picture's size and any layout, or with a fault.
"""

import json
import sys
from dataclasses import asdict
from math import ceil
from pathlib import Path
from typing import IO

from PIL import UnidentifiedImageError

from rolnegro.images.decoder import FAULTS, confine, fault_of
from rolnegro.images.shrinking import divided
from rolnegro.maps.limits import MOST_OTHER_MARKS, MOST_WALLS
from rolnegro.maps.pictures import uvtt
from rolnegro.maps.pictures.limits import LONGEST_SIDE, MOST_MEMORY, ROOM_FOR_PIXELS, SMALL_SIDE


def answer(file: IO[bytes], folder: Path, square: float) -> dict[str, object]:
    try:
        try:
            return {"size": _keep(file, folder)}
        except UnidentifiedImageError:
            file.seek(0)
            if b"{" not in file.read(64):
                raise
        file.seek(0)
        return _import(file, folder, square)
    except uvtt.Unreadable as error:
        return {"fault": "part" if error.part else "json", "part": error.part}
    except FAULTS as error:
        return fault_of(error)


def _import(file: IO[bytes], folder: Path, square: float) -> dict[str, object]:
    imported = uvtt.read(file, square)
    layout, inner = imported.layout, folder / "inner"
    for fault, marks, limit in ("walls", layout.walls, MOST_WALLS), ("doors", layout.doors, MOST_OTHER_MARKS):
        if len(marks) > limit:
            return {"fault": fault, "count": len(marks), "limit": limit}
    if not inner.write_bytes(imported.picture):
        return {"layout": asdict(layout)}
    del imported  # Its pixels need the room.
    with inner.open("rb") as picture:
        try:
            width, height = _keep(picture, folder)
        except UnidentifiedImageError:
            raise uvtt.Unreadable("image") from None
    if abs(width / height * layout.height / layout.width - 1) > 0.05:
        raise uvtt.Unreadable("resolution")  # Its walls would not lie on its picture.
    return {"layout": asdict(layout), "size": (width, height)}


def _keep(file: IO[bytes], folder: Path) -> tuple[int, int]:
    """Both sizes are lossless, and each of their pixels is a square of the original's, so the fog can be cut out."""
    pixels = divided(file, LONGEST_SIDE, ROOM_FOR_PIXELS)
    pixels.save(folder / "whole", "PNG", compress_level=3)
    pixels.reduce(ceil(max(pixels.size) / SMALL_SIDE)).save(folder / "small", "PNG", compress_level=3)
    return pixels.size


if __name__ == "__main__":
    confine(MOST_MEMORY)
    json.dump(answer(sys.stdin.buffer, Path(sys.argv[1]), float(sys.argv[2])), sys.stdout)
