"""Each component has a style sheet of its own, and browsers get them all as one."""

import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import BaseFinder
from django.core.files.storage import FileSystemStorage
from whitenoise.storage import CompressedManifestStaticFilesStorage

JOINED = "css/site.css"  # Beside its parts, so that their relative addresses hold.
PARTS = (
    *("theme", "text", "layout", "masthead", "buttons", "forms", "tables"),
    *("cards", "hands", "pools", "help", "portraits", "prose", "editor", "seats", "viewing-as"),
    *("scene", "posts", "dice", "free-rolls", "d10", "odds", "prompts", "news", "awaited"),
    *("board", "gunfights", "road", "characters", "wounds", "occasions"),
    *("decks", "catalogue", "card-editor", "spreadsheets", "invitations", "cover", "search"),
    "print",
)
"""In the order of the cascade."""


class JoinedStylesFinder(BaseFinder):
    """Joins the parts whenever the sheet is looked for: by `collectstatic`, or by a request in development."""

    def find(self, path: str, find_all: bool = False, **kwargs: Any) -> Any:
        if Path(path) != Path(JOINED):
            return []
        found = _join().path(JOINED)
        return [found] if find_all else found

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, FileSystemStorage]]:
        yield JOINED, _join()


class HashedFiles(CompressedManifestStaticFilesStorage):
    """Our modules' imports get hashed names too, so they are cached for good and never outlive an upgrade."""

    # Django's own switch for this also reads libraries' scripts, and fails on an import in a comment.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("js/*.js", ((r'(?P<matched>\bfrom "(?P<url>\.\.?/[\w/.-]+\.js)";)', 'from "%(url)s";'),)),
    )


def _join() -> FileSystemStorage:
    folder = settings.DATA_DIR / "styles"
    sheet = folder / JOINED
    joined = b"\n".join((settings.ASSETS_DIR / f"static/css/{part}.css").read_bytes() for part in PARTS)
    if not sheet.exists() or sheet.read_bytes() != joined:
        sheet.parent.mkdir(parents=True, exist_ok=True)
        # Another thread may be serving it.
        with tempfile.NamedTemporaryFile(dir=sheet.parent, delete=False) as draft:
            draft.write(joined)
        Path(draft.name).replace(sheet)
    return FileSystemStorage(folder)
