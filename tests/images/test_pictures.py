import random
import sys
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from rolnegro.common.refusals import Refused
from rolnegro.images import decoder, originals, pictures
from rolnegro.images.pictures import picture_from
from rolnegro.images.shrinking import shrunk
from tests.images.files import claiming, heif_claiming, jpeg_claiming, named, saved
from tests.images.largest import LARGEST, SAMPLES


def kept(file, **options):
    picture = picture_from(file, **options)
    image = Image.open(BytesIO(picture.content))
    assert image.size == (picture.width, picture.height)
    return image


def is_near(colour, wanted):
    return all(abs(one - other) < 24 for one, other in zip(colour, wanted, strict=True))


@pytest.mark.parametrize("kind", ["JPEG", "AVIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright(orientation, kind):
    photo, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 16, 16))
    exif[ExifTags.Base.Orientation] = orientation
    wanted = ImageOps.exif_transpose(Image.open(saved(photo, "JPEG", exif=exif)))

    image = shrunk(saved(photo, kind, exif=exif), 1600)

    assert image.size == wanted.size
    corners = [(x, y) for x in (4, image.width - 4) for y in (4, image.height - 4)]
    assert all(is_near(image.getpixel(corner), wanted.getpixel(corner)) for corner in corners)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_no_metadata_is_left(kind):
    exif = Image.Exif()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: "SECRET"}
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    file = saved(kind=kind, exif=exif, comment="SECRET", xmp=b"<x>SECRET</x>", icc_profile=profile)
    assert b"SECRET" in file.getvalue()

    assert b"SECRET" not in picture_from(file).content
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
        (claiming(8000, 6501), "52 megapixels"),
        (claiming(60_000, 60_000), "52 megapixels"),
        (jpeg_claiming(15_000, 14_001), "210 megapixels"),
        (jpeg_claiming(10_000, 6701, progressive=True), "67 megapixels"),
        (jpeg_claiming(8160, 6144, progressive=True, subsampling=0), "26 megapixels"),
        (heif_claiming(saved(kind="AVIF").read(), 5000, 5001), "25 megapixels"),
        (heif_claiming((SAMPLES / "50-megapixels.heic").read_bytes(), 16_000, 12_000), "51 megapixels"),
        (saved(Image.new("L", (3700, 3600)), "WEBP", lossless=True, method=0), "13 megapixels"),
        (named(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "damaged"),
        (named(b'<svg xmlns="http://www.w3.org/2000/svg"/>'), "not an image"),
        (named(b""), "not an image"),
        (named(saved().read()[:50]), "damaged"),
    ],
)
def test_a_refusal_names_its_cause(file, words):
    with pytest.raises(Refused, match=words):
        picture_from(file)


def test_a_byte_too_many_is_refused():
    content = saved(kind="JPEG").read().ljust(50 * 1024 * 1024)
    assert kept(named(content)).size == (30, 20)
    with pytest.raises(Refused, match="50 MB"):
        picture_from(named(content + b" "))


@pytest.mark.parametrize(
    "name",
    ["50 megapixels of JPEG, from a phone", "50 megapixels of HEIC", "52 megapixels of transparent PNG"],
)
def test_the_largest_photos_fit_in_the_decoders_memory(name):
    assert max(kept(named(LARGEST[name]())).size) == 1600


def test_a_heic_is_turned_once_and_loses_its_place():
    content = (SAMPLES / "turned.heic").read_bytes()
    assert b"SECRET" in content

    image = kept(named(content))

    assert image.size == (32, 64)
    assert is_near(image.getpixel((28, 4)), (255, 0, 0))
    assert is_near(image.getpixel((4, 4)), (0, 0, 255))
    assert b"SECRET" not in picture_from(named(content)).content


@pytest.mark.parametrize("options", [{}, {"lossless": True}, {"xmp": b"<x/>"}])
def test_each_kind_of_webp_is_judged_by_its_header(options, monkeypatch):
    judged = []
    monkeypatch.setattr(originals, "_check_pixels", lambda size, _cost, _room: judged.append(size))
    originals.opened(saved(Image.new("RGB", (9001, 3)), "WEBP", **options), 1600)
    assert judged == [(9001, 3)] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps the decoder's memory")
def test_an_image_that_costs_more_than_its_pixels_suggest_is_stopped():
    with pytest.raises(Refused, match="more memory"):
        picture_from(claiming(1, 50_000_000))


def test_a_file_that_crashes_its_decoder_is_refused():
    content = bytearray((SAMPLES / "turned.heic").read_bytes())
    content[234] = 136  # In the type of its XMP block.
    with pytest.raises(Refused, match="damaged"):
        picture_from(named(content))


def test_a_decoder_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_SECONDS", 0)
    with pytest.raises(Refused, match="memory or time"):
        picture_from(saved())


@pytest.mark.parametrize(("size", "orientation", "head"), [((40, 120), 1, (0, 0)), ((120, 40), 8, (80, 0))])
def test_a_tall_portrait_keeps_its_top(size, orientation, head):
    photo, exif = Image.new("RGB", size, "blue"), Image.Exif()
    photo.paste(RED.resize((40, 40)), head)
    exif[ExifTags.Base.Orientation] = orientation
    assert is_near(kept(saved(photo, "JPEG", exif=exif), square=True).getpixel((20, 4)), (255, 0, 0))


def test_a_wide_portrait_keeps_its_middle():
    photo = Image.new("RGB", (120, 40), "blue")
    photo.paste("red", (40, 0, 80, 40))
    assert is_near(kept(saved(photo), square=True).getpixel((4, 20)), (255, 0, 0))


def test_strips_leave_no_seam():
    slope = Image.linear_gradient("L").resize((1001, 1003))
    column = shrunk(saved(slope), 300).crop((0, 0, 1, 300)).convert("L").tobytes()
    assert all(abs(grey - 255 * row / 299) < 3 for row, grey in enumerate(column))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF"])
@pytest.mark.filterwarnings("ignore")
def test_a_damaged_file_is_kept_or_refused_and_never_a_crash(kind):
    chance, whole = random.Random(1), saved(kind=kind).read()
    for _ in range(30):
        content = bytearray(whole)
        content[chance.randrange(len(whole))] = chance.randrange(256)
        outcome, _newline, picture = decoder.answer(named(bytes(content)), 1600, 0).partition(b"\n")
        assert b"fault" in outcome or Image.open(BytesIO(picture)).format == "WEBP"
