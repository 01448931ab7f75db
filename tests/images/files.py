"""Image files, as cameras and editors save them."""

import struct
import zlib
from io import BytesIO

from PIL import Image


def saved(image=None, kind="PNG", name="foto.png", **options):
    file = BytesIO()
    (image or Image.new("RGB", (30, 20), "red")).save(file, kind, **options)
    file.name = name
    file.seek(0)
    return file


def named(content, name="foto.jpg"):
    file = BytesIO(content)
    file.name = name
    return file


def claiming(width, height):
    """A PNG whose header gives a size for which it has no pixels."""
    content = saved().read()
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return named(content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:])


def jpeg_claiming(width, height, **options):
    content = saved(kind="JPEG", **options).read()
    return named(content.replace(struct.pack(">HH", 20, 30), struct.pack(">HH", height, width), 1))


def heif_claiming(content, width, height):
    """A HEIC or an AVIF whose header gives another size."""
    before, box, after = content.partition(b"ispe\0\0\0\0")
    return named(before + box + struct.pack(">II", width, height) + after[8:])


def showing(key):
    return f'<p><img src="/images/{key}/" alt="Un plano"></p>'
