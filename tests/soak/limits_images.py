"""The limits on images: the costliest of each kind, alone and all at once."""

from concurrent.futures import ThreadPoolExecutor

from django.core.cache import cache
from django.urls import reverse

from tests.images.files import claiming, saved
from tests.images.largest import LARGEST, plain
from tests.play.pages import errors_on
from tests.soak.limits_desk import MEGABYTE, Desk, finished
from tests.soak.limits_files import FAR, padded
from tests.transfer.archive.files import packed, unpacked

AT_ONCE = 8


def sizes(desk):
    small, send = saved(kind="JPEG").read(), desk.composer()
    for what, make in {"50 MB": lambda: padded(small, 50 * MEGABYTE), **LARGEST}.items():
        desk.accepted(f"an image of {what}", send(body=f"Mira: {what}.", files={"file": (what, make())}))
    for what, naming, content in (
        ("a byte too many", "50 MB", padded(small, 50 * MEGABYTE + 1)),
        ("300 MB", "50 MB", padded(small, FAR)),
        ("a row too many", "52 megapixels", claiming(8000, 6501).read()),
        ("a million megapixels", "52 megapixels", claiming(10**6, 10**6).read()),
        ("40 megapixels in 38 bytes", "13 megapixels", plain("RGB", (8000, 5000), "WEBP", lossless=True)),
        ("one column", "more memory", claiming(1, 50_000_000).read()),
    ):
        cache.clear()  # Of the count of images in a minute.
        typed = {"body": "Mira la foto.", "files": {"file": ("foto", content)}}
        desk.refused(f"an image of {what}", send, naming, keeping="body", **typed)


def crowd(desk):
    """Uploads arrive together, while the clock imports an archive of costly images."""
    content, costly = unpacked(desk.archive()), LARGEST["50 megapixels of HEIC"]()
    content |= {path: costly for path in content if path.startswith("images/")}
    senders = [Desk(desk.trial, desk.site, desk.table).composer() for _ in range(AT_ONCE)]
    queued = desk.sender(reverse("import_campaign"), having="file")(
        files={"file": ("a.zip", packed(content))}
    )

    def send(number):
        return senders[number % AT_ONCE](body=f"Foto {number}.", files={"file": ("foto", costly)})

    with ThreadPoolExecutor(AT_ONCE) as pool:
        for wave in range(4):
            cache.clear()
            for answer in pool.map(send, range(wave * AT_ONCE, (wave + 1) * AT_ONCE)):
                is_taken = answer.status == 302
                desk.trial.count("images taken from a crowd" if is_taken else "images told to wait")
                desk.trial.check(is_taken or "busy" in errors_on(answer), f"In a crowd: {errors_on(answer)}")
    failure = finished(queued).failure
    desk.trial.check(not failure, f"an archive of costly images: {failure}")
