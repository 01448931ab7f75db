"""Where the automatic backups go: `backups/` in the data folder, or wherever the environment says."""

import os
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from rolnegro.hosting.environment import Mode, mode


def chosen(data_folder: Path) -> Path | None:
    """The folder, or None if this server makes no backups. It is not tried: a missing disk must not stop the site."""
    given = os.environ.get("ROLNEGRO_BACKUPS", "").strip()
    if given.lower() == "none" or mode() is Mode.DEMO:
        return None
    folder = Path(os.path.expanduser(given)) if given else data_folder / "backups"  # noqa: PTH111
    if not folder.is_absolute():
        raise ImproperlyConfigured(
            "ROLNEGRO_BACKUPS must be a folder's full path, such as /mnt/other-disk/rolnegro, "
            "or none to make no automatic backups."
        )
    if any(folder.resolve().is_relative_to((data_folder / name).resolve()) for name in ("static", "uploads")):
        raise ImproperlyConfigured(
            "ROLNEGRO_BACKUPS cannot be in the data folder's static/, which anyone can download, "
            "nor in its uploads/, which is itself backed up."
        )
    return folder
