"""Maps' pictures in a campaign's archive, which only a GM can make."""

from io import BytesIO

from django.core.files.base import File
from django.core.files.storage import default_storage

from rolnegro.campaigns.archive_tables import ArchiveFiles, ArchiveTable
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.images.pictures import reason_for
from rolnegro.maps.pictures.files import read_map_file
from rolnegro.maps.pictures.limits import MOST_MEGABYTES
from rolnegro.maps.pictures.models import SMALL_AS, WHOLE_AS, MapPicture


def _name_files(picture: MapPicture) -> None:
    key = new_key()
    picture.file, picture.small_file = WHOLE_AS.format(key=key), SMALL_AS.format(key=key)


def _store(picture: MapPicture, content: bytes) -> int:
    """It is decoded as an upload is, which changes no pixel of a picture that we kept."""
    with read_map_file(BytesIO(content)) as found:
        if (pixels := found.pixels) is None:
            raise Refused(reason_for({"fault": "format"}))
        MapPicture.unfiltered.filter(pk=picture.pk).update(
            file=default_storage.save(picture.file.name, File(pixels.whole)),
            small_file=default_storage.save(picture.small_file.name, File(pixels.small)),
            size=pixels.size,
        )
        return pixels.size


PICTURES = ArchiveTable(
    "map_pictures",
    MapPicture,
    "campaign",
    "key campaign uploader uploaded_at",
    left_out={
        "file": "Each server names its own files.",
        "small_file": "Made again from the file.",
        "size": "Measured again from the files.",
    },
    complete=_name_files,
    files=ArchiveFiles("png", MOST_MEGABYTES, _store),
    since=2,
)
