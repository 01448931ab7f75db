"""Collecting the static files, which a start skips when neither they nor their copies have changed."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command


def collect_static_files() -> None:
    stamp = settings.DATA_DIR / "static.stamp"
    if not stamp.exists() or stamp.read_text() != _digest():
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(_digest())


def _digest() -> str:
    """The sources count by their content, because an image or a wheel may give every version the same dates."""
    digest = hashlib.sha256(repr([version(name) for name in ("rolnegro", "django", "whitenoise")]).encode())
    for finder in get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    copies = sorted(path for path in Path(str(settings.STATIC_ROOT)).rglob("*") if path.is_file())
    digest.update(repr([(str(path), path.stat().st_size) for path in copies]).encode())
    return digest.hexdigest()
