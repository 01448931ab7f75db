"""From a file as a phone saved it to the picture that we keep: upright, small, and with nothing but pixels."""

from contextlib import suppress
from io import BytesIO
from math import ceil
from typing import IO

from PIL import Image, ImageCms, ImageOps

from rolnegro.images.originals import Original, fitted, opened

_PIXELS_IN_A_STRIP = 250_000
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def shrunk(file: IO[bytes], side: int, square_side: int = 0) -> Image.Image:
    """The image, with no side over `side`. An animation keeps its first frame.

    A square is cut from the middle of a wide image, or the top of a tall one.
    """
    original = opened(file, side)
    size, profile, turn = fitted(original.size, side), original.profile, _TURNS.get(original.orientation)
    pixels = _reduced(original, max(1, max(original.size) // side))
    del original  # Resizing needs its room.
    pixels = pixels.resize(size, Image.Resampling.LANCZOS)
    if turn is not None:
        pixels = pixels.transpose(turn)
    if square_side := min(square_side, *size):
        pixels = ImageOps.fit(
            pixels, (square_side, square_side), Image.Resampling.LANCZOS, centering=(0.5, 0)
        )
    pixels = _in_srgb(pixels, profile)
    pixels.info = {}
    return pixels


def divided(file: IO[bytes], side: int, room: int) -> Image.Image:
    """The image on white, divided by a whole number until no side is over `side`, in `room` bytes or so.

    Each pixel is the mean of a square of its own, so no part of the image bleeds into another.
    """
    original = opened(file, side // 2, room)
    profile, turn = original.profile, _TURNS.get(original.orientation)
    pixels = _reduced(original, ceil(max(original.size) / side))
    del original  # Each step makes a copy, and there is room for two.
    if turn is not None:
        pixels = pixels.transpose(turn)
    pixels = _in_srgb(pixels, profile)
    paper = Image.new("RGB", pixels.size, "white")
    paper.paste(pixels, mask=pixels if pixels.mode == "RGBA" else None)
    return paper


def _reduced(original: Original, factor: int) -> Image.Image:
    """The image divided by `factor`. It goes strip by strip, because each conversion makes a copy."""
    width, height = original.size
    step = factor * ceil(_PIXELS_IN_A_STRIP / (width * factor))
    mode = _in_eight_bits(original.rows(0, 1)).mode
    reduced = Image.new(mode, (ceil(width / factor), ceil(height / factor)))
    for top in range(0, height, step):
        strip = _in_eight_bits(original.rows(top, min(top + step, height)))
        reduced.paste(strip.reduce(factor), (0, top // factor))
    return reduced


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converting alone would clip sixteen-bit greys to white.
        return image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Apply the colour profile, which is about to go with the rest of the metadata. A broken one is ignored."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    return image if image.mode == mode else image.convert(mode)
