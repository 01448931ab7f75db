"""Collecting the static files. Each feature has style sheets of its own, and browsers get them all as one."""

import hashlib
import re
import tempfile
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import BaseFinder, get_finders
from django.core.files.storage import FileSystemStorage
from django.core.management import call_command
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

JOINED = "css/site.css"  # Beside the shared sheets, so that their relative addresses hold.
SHARED = (
    "theme",
    "text",
    "layout",
    "masthead",
    "buttons",
    "forms",
    "taps",
    "tables",
    "spreadsheets",
    "help",
    "prose",
    "editor",
    "dice",
)


class JoinedStylesFinder(BaseFinder):
    """Joins the parts whenever the sheet is looked for: by `collectstatic`, or by a request in development."""

    def find(self, path: str, find_all: bool = False, **kwargs: Any) -> Any:
        if Path(path) != Path(JOINED):
            return []
        found = _join().path(JOINED)
        return [found] if find_all else found

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, FileSystemStorage]]:
        yield JOINED, _join()


class PageCompressor(Compressor):
    """Gzip for every file, and Brotli too for those that pages load. For all, it would slow a first start."""

    def compress(self, path: str) -> Iterable[str]:
        is_loaded = re.search(r"(\bsite\.\w{12}\.css|\.\w{12}\.js)$", path)
        return list(Compressor(use_brotli=bool(is_loaded), quiet=True).compress(path))  # type: ignore[no-untyped-call]


class HashedFiles(CompressedManifestStaticFilesStorage):
    """A storage that also hashes our modules' imports, so they are cached for good and never outlive an upgrade."""

    max_post_process_passes = 20  # A pass settles one more link in the longest chain of imports.

    # Django's own switch for this also reads libraries' scripts, and fails on an import in a comment.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("js/*.js", ((r'(?P<matched>\bfrom "(?P<url>\.\.?/[\w/.-]+\.js)";)', 'from "%(url)s";'),)),
    )

    def create_compressor(self, **kwargs: Any) -> Compressor:
        return PageCompressor(**kwargs)  # type: ignore[no-untyped-call]

    @cache  # noqa: B019 - There is one storage, and it lasts as long as the process.
    def url(self, name: str, force: bool = False) -> str:
        """Every page asks for the same dozen addresses, which do not change while the site runs."""
        return str(super().url(name, force))


def parts() -> list[Path]:
    """The style sheets in the order of the cascade: the shared ones, each feature's from the core up, and print."""
    root: Path = settings.ASSETS_DIR / "static/css"
    folders = [
        root / app.removeprefix("rolnegro.").replace(".", "/") for app in reversed(settings.INSTALLED_APPS)
    ]
    of_features = [sheet for folder in folders for sheet in sorted(folder.glob("*.css"))]
    return [*(root / f"{name}.css" for name in SHARED), *of_features, root / "print.css"]


def _join() -> FileSystemStorage:
    folder = settings.DATA_DIR / "styles"
    sheet = folder / JOINED
    joined = b"\n".join(part.read_bytes() for part in parts())
    if not sheet.exists() or sheet.read_bytes() != joined:
        sheet.parent.mkdir(parents=True, exist_ok=True)
        # Another thread may be serving it.
        with tempfile.NamedTemporaryFile(dir=sheet.parent, delete=False) as draft:
            draft.write(joined)
        Path(draft.name).replace(sheet)
    return FileSystemStorage(folder)


def collect_static_files() -> None:
    """Runs `collectstatic`, unless neither the files nor their copies have changed since the last time."""
    stamp = settings.DATA_DIR / "static.stamp"
    if not stamp.exists() or stamp.read_text() != _digest():
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(_digest())


def _digest() -> str:
    """A digest of the files and their copies.

    The files count by content, because an image or a wheel may give every version the same dates.
    """
    digest = hashlib.sha256(repr([version(name) for name in ("rolnegro", "django", "whitenoise")]).encode())
    for finder in get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    copies = sorted(path for path in Path(str(settings.STATIC_ROOT)).rglob("*") if path.is_file())
    digest.update(repr([(str(path), path.stat().st_size) for path in copies]).encode())
    return digest.hexdigest()
