"""What a map's file holds, or the reason why it is refused. Its name and declared type count for nothing."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from io import SEEK_END
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from django.utils.translation import gettext as _

from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.common.stored_json import from_data
from rolnegro.common.upload_limits import MEGABYTE
from rolnegro.images.pictures import decoded, reason_for
from rolnegro.maps.layout import Layout
from rolnegro.maps.pictures.limits import MOST_MEGABYTES


@dataclass(frozen=True)
class Pixels:
    """A picture as we keep it: two PNG files, their `size` in bytes, and the sides of the `whole` one."""

    whole: IO[bytes]
    small: IO[bytes]
    size: int
    width: int
    height: int


@dataclass(frozen=True)
class MapFile:
    """Only a Universal VTT file has a `layout`, and only one of those may lack `pixels`."""

    pixels: Pixels | None
    layout: Layout | None

    def layout_for(self, width: float) -> Layout:
        """The file's own, or else an empty one of this width in metres, with the shape of its picture."""
        if self.layout:
            return self.layout
        assert self.pixels
        return Layout(width, round(width * self.pixels.height / self.pixels.width, 2))


@contextmanager
def read_map_file(file: IO[bytes], square: float = 1) -> Iterator[MapFile]:
    """Call it outside any transaction. `square` is the side of a Universal VTT file's squares, in metres."""
    if file.seek(0, SEEK_END) > MOST_MEGABYTES * MEGABYTE:
        message = _("The limit for a map’s file is %(limit)d MB. Export it with fewer pixels, or as a JPEG.")
        raise Refused(message % {"limit": MOST_MEGABYTES})
    file.seek(0)
    with TemporaryDirectory() as folder:
        outcome = json.loads(decoded("rolnegro.maps.pictures.decoder", file, folder, square))
        if "fault" in outcome:
            raise Refused(_reason(outcome))
        layout = _with_keys(from_data(outcome["layout"], Layout)) if "layout" in outcome else None
        if "size" not in outcome:
            yield MapFile(None, layout)
            return
        paths = Path(folder, "whole"), Path(folder, "small")
        with paths[0].open("rb") as whole, paths[1].open("rb") as small:
            size = sum(path.stat().st_size for path in paths)
            yield MapFile(Pixels(whole, small, size, *outcome["size"]), layout)


def _with_keys(layout: Layout) -> Layout:
    return replace(layout, doors=tuple(replace(door, key=new_key()) for door in layout.doors))


def _reason(outcome: dict[str, Any]) -> str:
    reasons = {
        "format": _(
            "That file is neither a picture nor a Universal VTT map. "
            "Choose a JPEG, PNG or WebP, or a .dd2vtt, .df2vtt or .uvtt file."
        ),
        "json": _("That Universal VTT file is damaged or incomplete. Export it again."),
        "part": _("“%(part)s” is missing or wrong in that Universal VTT file. Export it again."),
        "walls": _("That file has %(count)d walls, and a map can have %(limit)d. Export a part of the map."),
        "doors": _("That file has %(count)d doors, and a map can have %(limit)d. Export a part of the map."),
    }
    return reasons[outcome["fault"]] % outcome if outcome["fault"] in reasons else reason_for(outcome)
