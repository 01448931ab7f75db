"""The picture of a reader's view of a map. It is cut when their browser asks for it, so no page waits for one."""

import json
import threading
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from django.urls import reverse

from rolnegro.images.pictures import decoded
from rolnegro.maps.areas import Area
from rolnegro.maps.pictures.cutting import cut
from rolnegro.maps.pictures.models import MapPicture
from rolnegro.maps.view import MapView

_one_at_a_time = threading.Lock()


def has_picture(view: MapView) -> bool:
    return bool(view.layout.picture) and view.cleared != ()


def address(view: MapView) -> str:
    """Of the small picture, or nothing if there is none to see. With `&whole` added, it is that of the whole one."""
    if not has_picture(view):
        return ""
    route, key = ("posted_map_picture", view.post_key) if view.post_key else ("map_picture", view.scene_key)
    return f"{reverse(route, args=[view.campaign_key, key])}?as={edition(view)}"


def edition(view: MapView) -> str:
    """It changes when the reader's picture does, so that an open page fetches that again. A token's move leaves it."""
    return f"{view.layout.picture}-{_digest(view.layout.width, view.layout.height, view.cleared)}"


def small_picture(view: MapView) -> bytes:
    """A JPEG. It raises `FileNotFoundError` if the picture is lost."""
    with _kept(view).small_file.open("rb") as file, _one_at_a_time:
        return cut(file, view.layout.width, view.layout.height, view.cleared)


def whole_picture(view: MapView) -> bytes:
    """The same at full size. It waits in line with the uploads, and may raise `Busy`."""
    outlines = view.cleared and [[asdict(point) for point in outline] for outline in view.cleared]
    with _kept(view).file.open("rb") as file, TemporaryDirectory() as folder:
        terms = Path(folder, "terms.json")
        terms.write_text(json.dumps([view.layout.width, view.layout.height, outlines]))
        return decoded("rolnegro.maps.pictures.cutter", file, terms)


def _kept(view: MapView) -> MapPicture:
    if found := MapPicture.unfiltered.filter(
        campaign__key=view.campaign_key, key=view.layout.picture
    ).first():
        return found
    raise FileNotFoundError(view.layout.picture)


def _digest(width: float, height: float, cleared: Area | None) -> str:
    return sha256(repr(cleared and (width, height, cleared)).encode()).hexdigest()[:16]
