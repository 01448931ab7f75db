"""Taking in an archive's images."""

from io import BytesIO

import PIL.Image
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from rolnegro.images.models import Image
from rolnegro.images.pictures import LONGEST_SIDE, picture_from

_PIXELS = {b"VP8 ", b"VP8X", b"ALPH"}


def store(image: Image, content: bytes) -> int:
    """Stores an image, and gives its size in bytes.

    It is decoded as an upload is, but not compressed again if it is as we keep them.
    """
    picture = picture_from(BytesIO(content))
    kept = content if _is_as_we_keep_them(content) else picture.content
    name = default_storage.save(image.file.name, ContentFile(kept))
    size = {"width": picture.width, "height": picture.height, "size": len(kept)}
    Image.objects.filter(pk=image.pk).update(file=name, **size)
    return len(kept)


def _is_as_we_keep_them(content: bytes) -> bool:
    """Whether it is a small WebP file of pixels alone: no metadata, no animation, nothing after its end."""
    place = 12
    while content[place : place + 4] in _PIXELS:
        size = int.from_bytes(content[place + 4 : place + 8], "little")
        place += 8 + size + size % 2
    if content[:4] + content[8:12] != b"RIFFWEBP" or place != len(content):
        return False
    with PIL.Image.open(BytesIO(content)) as opened:
        return max(opened.size) <= LONGEST_SIDE
