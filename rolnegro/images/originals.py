"""Opening an image of any format that we take. One that would cost too much is turned away by its header."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO

import pi_heif
from PIL import ExifTags, Image

from rolnegro.images import costs

# Pillow knows many more, and hands some of them to other programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")


class TooManyPixels(Exception):
    def __init__(self, most_megapixels: int) -> None:
        self.most_megapixels = most_megapixels


@dataclass(frozen=True)
class Original:
    """An opened image. `rows` gives a strip, from one row up to another. EXIF's `orientation` is not yet applied."""

    size: tuple[int, int]
    rows: Callable[[int, int], Image.Image]
    profile: bytes | None
    orientation: int = 1


def opened(file: IO[bytes], side: int, room: int = costs.ROOM_FOR_PIXELS) -> Original:
    """Open an image. It may come smaller than it is, but not with its longer side under `side`."""
    start = file.read(64)
    file.seek(0)
    # Both formats may call themselves "mif1", and then name their codec among the other brands.
    if pi_heif.is_supported(start) and b"avif" not in start:
        return _heic(file, room)
    if start[:4] + start[8:12] == b"RIFFWEBP":
        _check_pixels(_webp_size(start), costs.WEBP, room)
    image = Image.open(file, formats=_FORMATS)
    _check_pixels(image.size, costs.of_image(image), room)
    image.draft(None, fitted(image.size, side))  # A JPEG is decoded at a fraction of its size.
    image.load()
    return Original(
        image.size,
        lambda top, bottom: image.crop((0, top, image.width, bottom)),
        image.info.get("icc_profile"),
        _orientation(image),
    )


def fitted(size: tuple[int, int], side: int) -> tuple[int, int]:
    scale = min(1, side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _check_pixels(size: tuple[int, int], bytes_per_pixel: float, room: int) -> None:
    most = costs.megapixels_for(bytes_per_pixel, room)
    if size[0] * size[1] > most * 1_000_000:
        raise TooManyPixels(most)


def _heic(file: IO[bytes], room: int) -> Original:
    """Open a HEIC, which libheif turns upright. As a plugin of Pillow's it would hold the whole image twice."""
    photo = pi_heif.open_heif(file)
    _check_pixels(photo.size, costs.of_heic(photo), room)
    data, stride, mode = memoryview(photo.data), photo.stride, photo.mode

    def rows(top: int, bottom: int) -> Image.Image:
        strip = bytes(data[top * stride : bottom * stride])
        return Image.frombytes(mode, (photo.size[0], bottom - top), strip, "raw", mode, stride)

    return Original(photo.size, rows, photo.info.get("icc_profile"))


def _webp_size(start: bytes) -> tuple[int, int]:
    """The size in a WebP's header. Pillow reserves two whole canvases before it tells."""

    def bits(offset: int, count: int) -> int:
        return int.from_bytes(start[20:], "little") >> offset & (1 << count) - 1

    match start[12:16]:
        case b"VP8X":
            return bits(32, 24) + 1, bits(56, 24) + 1
        case b"VP8L":
            return bits(8, 14) + 1, bits(22, 14) + 1
    return bits(48, 14), bits(64, 14)


def _orientation(image: Image.Image) -> int:
    """EXIF's orientation. `ImageOps.exif_transpose` also rewrites the block, and fails on some cameras' odd ones."""
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, struct.error, UserWarning, TypeError, ValueError):
        return 1
