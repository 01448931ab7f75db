"""The largest image of each kind that is accepted. Pillow cannot write HEIC, so those are files."""

from functools import partial
from pathlib import Path

from PIL import Image

from tests.images.files import saved

SAMPLES = Path(__file__).parent / "samples"


def plain(mode, size, kind, **options):
    return saved(Image.new(mode, size, "#1238"), kind, **options).getvalue()


def photo():
    """Its grain makes it as heavy as a phone's: about 25 MB."""
    grain, image = Image.effect_noise((1020, 1024), 12).convert("RGB"), Image.new("RGB", (8160, 6144))
    for left in range(0, image.width, grain.width):
        for top in range(0, image.height, grain.height):
            image.paste(grain, (left, top))
    return saved(image, "JPEG", quality=92).getvalue()


LARGEST = {
    "50 megapixels of JPEG, from a phone": photo,
    "210 megapixels of JPEG": partial(plain, "L", (15_000, 14_000), "JPEG"),
    "67 megapixels of progressive JPEG": partial(plain, "RGB", (10_000, 6700), "JPEG", progressive=True),
    "26 megapixels of progressive CMYK": partial(plain, "CMYK", (5200, 5000), "JPEG", progressive=True),
    "52 megapixels of transparent PNG": partial(plain, "RGBA", (7200, 7200), "PNG", compress_level=1),
    "10 megapixels of PNG, the most to resize": partial(plain, "RGBA", (3199, 3199), "PNG", compress_level=1),
    "13 megapixels of WebP": partial(plain, "RGBA", (3600, 3600), "WEBP", lossless=True, method=0),
    "25 megapixels of AVIF": partial(plain, "RGB", (5000, 5000), "AVIF", speed=10),
    "17 megapixels of transparent AVIF": partial(
        plain, "RGBA", (4250, 4000), "AVIF", speed=10, subsampling="4:4:4"
    ),
    "50 megapixels of HEIC": (SAMPLES / "50-megapixels.heic").read_bytes,
    "24 megapixels of HEIC in 10 bits": (SAMPLES / "24-megapixels-10-bits.heic").read_bytes,
}
