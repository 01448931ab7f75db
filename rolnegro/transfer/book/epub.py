"""Writing a book as an EPUB 3. It holds one batch of posts, or one image, at a time."""

from collections.abc import Callable
from datetime import UTC
from io import BytesIO
from pathlib import PurePosixPath
from tempfile import TemporaryFile
from typing import IO, Any
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import PIL.Image
from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.text import slugify
from django.utils.translation import gettext_lazy

from rolnegro.characters.audiences import Reader
from rolnegro.images.models import Image
from rolnegro.jobs.kinds import JobKind
from rolnegro.jobs.models import Job
from rolnegro.jobs.progress import Progress
from rolnegro.maps.pictures.serving import edition, small_picture
from rolnegro.maps.view import MapView
from rolnegro.transfer.book import outline
from rolnegro.transfer.book.drawn_posts import drawn
from rolnegro.transfer.book.selection import BookOptions, BookSelection, select
from rolnegro.transfer.book.xhtml import xml_safe


def make(job: Job, progress: Progress) -> None:
    """Makes the book that a job asks for. What its member may read is asked again now, since it may have waited."""
    assert job.member is not None
    job.member.campaign.refresh_from_db()
    chosen = select(Reader(job.member), BookOptions(**job.terms))
    with TemporaryFile() as file:
        write(chosen, file, progress)
        file.seek(0)
        progress.deliver(f"{slugify(job.member.campaign.title)[:80] or 'rolnegro'}.epub", file)


def write(chosen: BookSelection, out: IO[bytes], progress: Callable[[int, int], None]) -> None:
    pieces = outline.pieces(chosen)
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        # Readers know an EPUB by this entry, which must come first and uncompressed.
        archive.writestr("mimetype", "application/epub+zip", ZIP_STORED)
        book = _Epub(archive)
        contexts = drawn(pieces, chosen, book.add_image, book.add_map_picture)
        for done, piece in enumerate(pieces):
            progress(done, len(pieces))
            book.add(f"book/{piece.name}.xhtml", "piece.xhtml", {"piece": next(contexts)})
        whole = outline.front_matter(chosen) | {
            "pieces": pieces,
            "contents": outline.contents((one, f"{one.name}.xhtml") for one in pieces),
            "images": [name for name in book.images.values() if name],
            "with_drawings": book.with_drawings,
            "identifier": uuid4().urn,
            "modified": timezone.now().astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        }
        for name in "cover.xhtml", "front.xhtml", "contents.xhtml", "package.opf":
            book.add(f"book/{name}", name, whole)
        book.add("META-INF/container.xml", "container.xml", {})
        styles = settings.ASSETS_DIR / "static/css/transfer/book/standalone/book.css"
        archive.writestr("book/book.css", styles.read_bytes())


class _Epub:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.images: dict[str, str] = {}
        self.with_drawings: set[str] = set()
        """The pages that hold SVG, which the manifest must say."""

    def add(self, name: str, template: str, context: dict[str, Any]) -> None:
        text = render_to_string(
            f"transfer/book/epub/{template}", context | {"language": translation.get_language()}
        )
        self.archive.writestr(name, xml_safe(text).lstrip())
        if "<svg" in text:
            self.with_drawings.add(PurePosixPath(name).stem)

    def add_image(self, image: Image, _on_the_site: str) -> str:
        return self._add_jpeg(image.key, lambda: _as_jpeg(image))

    def add_map_picture(self, view: MapView) -> str:
        return self._add_jpeg(edition(view), lambda: small_picture(view))

    def _add_jpeg(self, key: str, make: Callable[[], bytes]) -> str:
        """Adds an image once, and gives its name in the book, or nothing if its file is lost."""
        if key not in self.images:
            name = f"image-{len(self.images) + 1}.jpg"
            try:
                self.archive.writestr(f"book/{name}", make(), ZIP_STORED)
            except (FileNotFoundError, PIL.UnidentifiedImageError):
                name = ""
            self.images[key] = name
        return self.images[key]


def _as_jpeg(image: Image) -> bytes:
    """An image as JPEG. The site keeps WebP, which many e-readers cannot show."""
    with image.file.open("rb") as file, PIL.Image.open(file) as picture:
        pixels = picture.convert("RGBA")
    paper, encoded = PIL.Image.new("RGB", pixels.size, "white"), BytesIO()
    paper.paste(pixels, mask=pixels)
    paper.save(encoded, "JPEG", quality=85)
    return encoded.getvalue()


JOB = JobKind(gettext_lazy("The story as a book"), make)
