"""How much of a form's files the server keeps. A feature that takes uploads registers its limit."""

from dataclasses import dataclass

from django.urls import reverse

MEGABYTE = 1024 * 1024


@dataclass(frozen=True)
class UploadLimit:
    """Room for a feature's files. Its form must still refuse a larger one, as another feature may make more room."""

    most_bytes: int
    route: str = ""
    """The one route, without arguments, that needs this much. Without it, every address gets the room."""


UPLOAD_LIMITS: list[UploadLimit] = []


def room_for_files(path: str) -> int:
    return max(one.most_bytes for one in UPLOAD_LIMITS if not one.route or path == reverse(one.route))
