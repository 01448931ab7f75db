"""Maps' files, as a GM brings them."""

import json
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from django.core.files.base import ContentFile
from PIL import Image

from rolnegro.maps.pictures import decoder
from rolnegro.maps.pictures.models import MapPicture


def noise(size, seed=0):
    return Image.frombytes("RGB", size, Random(seed).randbytes(3 * size[0] * size[1]))


def as_file(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def universal_vtt(**changes):
    """Two rooms of 4 by 4 squares with a door between them. Its corner is at the square (2, 1)."""
    data = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 8, "y": 4}, "pixels_per_grid": 10},
        "line_of_sight": [points((6, 1), (6, 2)), points((6, 3), (6, 4), (6, 5))],
        "portals": [{"bounds": points((6, 2), (6, 3)), "closed": True}],
        "image": b64encode(as_file(noise((80, 40)))).decode(),
    }
    return json.dumps(data | changes)


def decoded(content, square=1.5):
    """What the decoder says of a file, and the files that it leaves, without the cost of a process."""
    with TemporaryDirectory() as folder:
        outcome = decoder.answer(BytesIO(content), Path(folder), square)
        return outcome, {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def keep_picture(gm, picture):
    """Store a picture as an upload would, and give its key."""
    _outcome, files = decoded(as_file(picture))
    return MapPicture.unfiltered.create(
        campaign=gm.campaign,
        uploader=gm,
        file=ContentFile(files["whole"], "maps/whole.png"),
        small_file=ContentFile(files["small"], "maps/small.png"),
    ).key
