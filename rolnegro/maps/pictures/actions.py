"""Giving a scene a map from a file. Decoding and storing are slow, so they happen before the campaign is locked."""

from dataclasses import replace
from typing import IO

from rolnegro.campaigns.write_path import Act, Submission, action, earlier_result
from rolnegro.images.actions import check_upload_rate
from rolnegro.images.quotas import require_disk
from rolnegro.images.storing import store_files
from rolnegro.maps.actions import add_blank_sheet, add_to_scene
from rolnegro.maps.layout import Layout
from rolnegro.maps.limits import check_limits
from rolnegro.maps.pictures.files import read_map_file
from rolnegro.maps.pictures.models import SMALL_AS, WHOLE_AS, MapPicture
from rolnegro.maps.state import MapState


def add_from_file(
    sent: Submission, scene_key: str, title: str, file: IO[bytes], *, width: float, square: float
) -> str:
    """`width` is that of a plain picture, and `square` the side of a Universal VTT file's squares, both in metres."""
    if (earlier := earlier_result(sent)) is not None:
        return earlier
    check_upload_rate(sent.member)
    with read_map_file(file, square) as found:
        layout, pixels = found.layout_for(width), found.pixels
        check_limits(layout)
        if pixels is None:
            return add_blank_sheet(sent, scene_key, title, layout)

        def record(key: str, whole: str, small: str) -> str:
            picture = MapPicture(key=key, file=whole, small_file=small, size=pixels.size)
            return _add(sent, scene_key, title, layout, picture)

        return store_files({WHOLE_AS: pixels.whole, SMALL_AS: pixels.small}, record)


@action("map.add_picture", gm_only=True)
def _add(act: Act, scene_key: str, title: str, layout: Layout, picture: MapPicture) -> str:
    assert act.actor.user_id
    require_disk(act.actor.user_id, picture.size)
    add_to_scene(act, scene_key, title, MapState(replace(layout, picture=picture.key)))
    picture.campaign, picture.uploader = act.campaign, act.actor
    picture.save()
    return picture.key
