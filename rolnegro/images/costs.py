"""What decoding costs, in bytes for each pixel, and so how many pixels an image of each kind may have.

The figures are peaks of resident memory, measured with `make bench ARGS="--parts decoders"` and rounded up.
"""

from pi_heif import HeifFile
from PIL import Image, JpegImagePlugin

ROOM_FOR_PIXELS = 235_000_000
"""The bytes that an image's pixels may take. A phone's HEIC of 50 megapixels just fits."""
MOST_MEMORY = 270 * 1024 * 1024
"""The cap on the decoder's process, whatever a header claims. The server's own 220 MB bring it near 500."""
MOST_MEGAPIXELS = 210
"""The limit for a plain JPEG, which is decoded at an eighth of its size, and costs only time."""

WEBP = 17.0


def megapixels_for(bytes_per_pixel: float, room: int = ROOM_FOR_PIXELS) -> int:
    return min(MOST_MEGAPIXELS, int(room / bytes_per_pixel / 1_000_000))


def of_image(image: Image.Image) -> float:
    if isinstance(image, JpegImagePlugin.JpegImageFile):
        if not image.info.get("progressive"):
            return 0.5
        # Every coefficient is held until the last scan. At 4:2:0 there are half as many as with full colour.
        return 3.5 if JpegImagePlugin.get_sampling(image) == 2 else 9
    if image.format == "AVIF":
        return 13.5 if image.mode == "RGBA" else 9.3
    return WEBP if image.format == "WEBP" else 4.5


def of_heic(photo: HeifFile) -> float:
    is_subsampled = photo.info.get("chroma") == 420 and not photo.has_alpha
    if photo.info["bit_depth"] == 8:
        return 4.6 if is_subsampled else 13
    return 9.3 if is_subsampled else 21
