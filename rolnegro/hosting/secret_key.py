"""The key that signs sessions: given by the operator, or made at the first start and kept in the data folder."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

SHORTEST = 50
FEWEST_DIFFERENT = 5


def new() -> str:
    return secrets.token_urlsafe(50)


def given() -> str:
    """The key that several servers share, or nothing."""
    key = os.environ.get("ROLNEGRO_SECRET_KEY", "").strip()
    if key and (len(key) < SHORTEST or len(set(key)) < FEWEST_DIFFERENT):
        raise ImproperlyConfigured(
            f"ROLNEGRO_SECRET_KEY must be at least {SHORTEST} random characters. "
            "Make one with: python3 -c 'import secrets; print(secrets.token_urlsafe(50))'"
        )
    return key


def read_or_create(folder: Path) -> str:
    """Also creates the folder, and proves that it can be written to."""
    path = folder / "secret_key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            if not path.exists():
                _create(path, draft=Path(scratch, "key"))
        key = path.read_text(encoding="utf-8").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep data in {folder}: {error.strerror}. "
            "Set ROLNEGRO_DATA to a folder that you can write to."
        ) from error
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it to get a new key, which signs everyone out.")
    return key


def _create(path: Path, draft: Path) -> None:
    draft.touch(mode=0o600)
    draft.write_text(new(), encoding="utf-8")
    # A link appears whole and never replaces a file, so processes that start together agree on one key.
    with suppress(FileExistsError):
        os.link(draft, path)
