"""From a file as a phone saved it to the picture that we keep: upright, small, and with nothing but pixels."""

import struct
from contextlib import suppress
from dataclasses import dataclass
from io import SEEK_END, BytesIO
from typing import IO

from django.utils.translation import gettext as _
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from rolnegro.campaigns.refusals import Refused

MOST_MEGABYTES = 10
MOST_MEGAPIXELS = 40
LONGEST_SIDE = 1600
PORTRAIT_SIDE = 384
CONTENT_TYPE = "image/webp"

# Pillow knows many more, and hands some of them to other programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


@dataclass(frozen=True)
class Picture:
    content: bytes
    width: int
    height: int


def prepared(file: IO[bytes], *, square: bool = False) -> Picture:
    """The file's name and declared type count for nothing. An animation keeps its first frame."""
    side = PORTRAIT_SIDE if square else LONGEST_SIDE
    try:
        with _opened(file) as original:
            original.draft(None, (side, side))  # A JPEG is decoded at a fraction of its size.
            pixels = _resized(_in_eight_bits(original), side, square=square)
            pixels = _in_srgb(_upright(pixels, original), original.info.get("icc_profile"))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels() from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise Refused(_("That image is damaged or incomplete. Save it again, or choose another.")) from None
    pixels.info = {}
    encoded = BytesIO()
    pixels.save(encoded, "WEBP", quality=82, method=2)
    return Picture(encoded.getvalue(), *pixels.size)


def _opened(file: IO[bytes]) -> Image.Image:
    """Only the header is read, so a refusal is quick."""
    if file.seek(0, SEEK_END) > MOST_MEGABYTES * 1024 * 1024:
        message = _("The limit for an image is %(limit)d MB. Choose a smaller one.")
        raise Refused(message % {"limit": MOST_MEGABYTES})
    file.seek(0)
    start = file.read(12)
    if start[4:8] == b"ftyp" and start[8:] in _HEIF_BRANDS:
        raise Refused(_("HEIC photos cannot be read here. Save it as a JPEG, or take a screenshot of it."))
    file.seek(0)
    try:
        image = Image.open(file, formats=_FORMATS)
    except UnidentifiedImageError:
        raise Refused(
            _("That file is not an image that we can read. Choose a JPEG, PNG, WebP or GIF.")
        ) from None
    if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
        raise _too_many_pixels()
    return image


def _too_many_pixels() -> Refused:
    message = _("The limit for an image is %(limit)d megapixels. Choose a smaller one.")
    return Refused(message % {"limit": MOST_MEGAPIXELS})


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converting alone would clip sixteen-bit greys to white.
        return image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _resized(image: Image.Image, side: int, *, square: bool) -> Image.Image:
    if square:
        side = min(side, *image.size)
        return ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS)
    scale = min(1, side / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def _upright(pixels: Image.Image, original: Image.Image) -> Image.Image:
    """`ImageOps.exif_transpose` also rewrites the EXIF block, and fails on the odd ones that cameras leave."""
    try:
        turn = _TURNS.get(original.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, struct.error, UserWarning):
        return pixels
    return pixels if turn is None else pixels.transpose(turn)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The colour profile goes with the rest of the metadata, so it is applied first. A broken one is ignored."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    return image.convert(mode)
