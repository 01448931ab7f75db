"""Cutting the fog out of a picture. No pixel that touches the fog is left, and only then is anything compressed."""

from io import BytesIO
from typing import IO

from PIL import Image, ImageDraw

from rolnegro.maps.areas import Area, square_metres

FOG = (59, 54, 46)
CONTENT_TYPE = "image/jpeg"

_MARGIN = 3
"""The pixels taken from the clear side of the fog's edge, which is more than any rounding can move it."""


def cut(png: IO[bytes], width: float, height: float, cleared: Area | None) -> bytes:
    """A kept picture of a map of this size in metres, as a JPEG of what is `cleared`, or with None of it all."""
    encoded = BytesIO()
    with Image.open(png, formats=["PNG"]) as picture:
        picture.load()  # Or pasting would copy it.
        if cleared is not None:
            picture.paste(FOG, mask=_fog(picture.size, width, height, cleared))
        picture.save(encoded, "JPEG", quality=85)
    return encoded.getvalue()


def _fog(size: tuple[int, int], width: float, height: float, cleared: Area) -> Image.Image:
    fog = Image.new("1", size, 1)
    pen = ImageDraw.Draw(fog)
    largest_first = sorted(cleared, key=lambda outline: -abs(square_metres(outline)))
    outlines = [
        [(one.x * size[0] / width, one.y * size[1] / height) for one in ring] for ring in largest_first
    ]
    for outline, in_metres in zip(outlines, largest_first, strict=True):
        pen.polygon(outline, fill=int(square_metres(in_metres) < 0))
    for outline in outlines:
        pen.line([*outline, outline[0]], fill=1, width=2 * _MARGIN + 1)
        for x, y in outline:
            pen.rectangle((x - _MARGIN, y - _MARGIN, x + _MARGIN, y + _MARGIN), fill=1)
    return fog
