import random
from contextlib import suppress
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from rolnegro.campaigns.refusals import Refused
from rolnegro.images.pictures import prepared
from tests.images.files import claiming, named, saved


def kept(file, **options):
    picture = prepared(file, **options)
    image = Image.open(BytesIO(picture.content))
    assert image.size == (picture.width, picture.height)
    return image


def is_near(colour, wanted):
    return all(abs(one - other) < 24 for one, other in zip(colour, wanted, strict=True))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright(orientation):
    photo, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 16, 16))
    exif[ExifTags.Base.Orientation] = orientation
    wanted = ImageOps.exif_transpose(Image.open(saved(photo, "JPEG", exif=exif)))

    image = kept(saved(photo, "JPEG", exif=exif))

    assert image.size == wanted.size
    corners = [(x, y) for x in (4, image.width - 4) for y in (4, image.height - 4)]
    assert all(is_near(image.getpixel(corner), wanted.getpixel(corner)) for corner in corners)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_no_metadata_is_left(kind):
    exif = Image.Exif()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: "SECRET"}
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    file = saved(kind=kind, exif=exif, comment="SECRET", xmp=b"<x>SECRET</x>", icc_profile=profile)
    assert b"SECRET" in file.getvalue()

    assert b"SECRET" not in prepared(file).content
    assert not {"exif", "xmp", "comment", "icc_profile"} & set(kept(file).info)


RED, GREY = Image.new("RGB", (8, 8), "red"), (128, 128, 128)


@pytest.mark.parametrize(
    ("file", "colour"),
    [
        (saved(Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG"), (255, 0, 0)),
        (saved(Image.new("I;16", (8, 8), 0x8080)), GREY),
        (saved(Image.new("L", (8, 8), 128), "JPEG"), GREY),
        (saved(Image.new("1", (8, 8), 1)), (255, 255, 255)),
        (saved(RED.convert("P")), (255, 0, 0)),
        (saved(RED, "JPEG", name="not-a.png", icc_profile=b"broken", exif=b"Exif\0\0broken"), (255, 0, 0)),
        (saved(RED, "GIF", save_all=True, append_images=[Image.new("RGB", (8, 8), "blue")]), (255, 0, 0)),
    ],
    ids=["cmyk", "16 bits", "grey", "1 bit", "palette", "wrong name and broken metadata", "animation"],
)
def test_each_kind_keeps_its_colour_in_one_frame(file, colour):
    image = kept(file)
    assert is_near(image.getpixel((4, 4)), colour)
    assert image.n_frames == 1


def test_transparency_is_kept():
    for file in saved(Image.new("LA", (8, 8), (9, 0))), saved(Image.new("P", (8, 8)), "GIF", transparency=0):
        assert kept(file).getpixel((4, 4))[3] == 0


@pytest.mark.parametrize(
    ("size", "square", "wanted"),
    [
        ((3200, 100), False, (1600, 50)),
        ((1, 5000), False, (1, 1600)),
        ((30, 20), False, (30, 20)),
        ((900, 400), True, (384, 384)),
        ((20, 30), True, (20, 20)),
    ],
)
def test_it_is_shrunk_and_never_enlarged(size, square, wanted):
    assert kept(saved(Image.new("RGB", size), "JPEG"), square=square).size == wanted


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (named(saved().read().ljust(10 * 1024 * 1024 + 1)), "10 MB"),
        (claiming(8000, 5001), "40 megapixels"),
        (claiming(10_000, 10_000), "40 megapixels"),
        (claiming(60_000, 60_000), "40 megapixels"),
        (named(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "HEIC"),
        (named(b'<svg xmlns="http://www.w3.org/2000/svg"/>'), "not an image"),
        (named(b""), "not an image"),
        (named(saved().read()[:50]), "damaged"),
    ],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_refusal_names_its_cause(file, words):
    with pytest.raises(Refused, match=words):
        prepared(file)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP"])
def test_a_damaged_file_is_kept_or_refused_and_never_a_crash(kind):
    chance, whole = random.Random(1), saved(kind=kind).read()
    for _ in range(30):
        content = bytearray(whole)
        content[chance.randrange(len(whole))] = chance.randrange(256)
        with suppress(Refused):
            assert kept(named(bytes(content))).format == "WEBP"
