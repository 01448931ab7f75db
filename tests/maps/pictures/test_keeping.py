from io import BytesIO

import pytest
from PIL import ExifTags, Image

from rolnegro.maps.pictures import decoder
from tests.maps.pictures.files import as_file, decoded, noise


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(decoder, "LONGEST_SIDE", 100)
    monkeypatch.setattr(decoder, "SMALL_SIDE", 40)


def kept(content):
    _outcome, files = decoded(content)
    return Image.open(BytesIO(files["whole"])), Image.open(BytesIO(files["small"]))


def test_a_picture_within_the_limit_keeps_every_pixel():
    whole, small = kept(as_file(noise((100, 60))))
    assert (whole.tobytes(), small.size) == (noise((100, 60)).tobytes(), (34, 20))


def test_a_larger_one_is_divided_by_a_whole_number():
    assert kept(as_file(noise((250, 60))))[0].tobytes() == noise((250, 60)).reduce(3).tobytes()


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Somebody"
    whole, _small = kept(as_file(noise((80, 40)), "JPEG", exif=exif))
    assert (whole.size, whole.info) == ((40, 80), {})


def test_what_is_transparent_is_white():
    assert kept(as_file(Image.new("RGBA", (9, 9), (255, 0, 0, 0))))[0].getcolors() == [(81, (255, 255, 255))]


def test_too_many_pixels_are_refused_by_the_header():
    content = as_file(Image.new("1", (6000, 5000)))
    assert decoded(content) == ({"fault": "pixels", "limit": 27}, {})
