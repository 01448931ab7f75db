"""A small disk of the trial's own, which can really be filled."""

import errno
import subprocess
from contextlib import contextmanager


def mounted(trial, name, megabytes):
    """A tmpfs in the trial's folder, or None if this user may not mount one."""
    folder = trial.folder / name
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=755", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        return None
    trial.callback(subprocess.run, ["umount", "--lazy", folder], check=True)
    return folder


@contextmanager
def filled(disk):
    ballast = disk / "ballast"
    try:
        with ballast.open("wb", buffering=0) as file:
            while True:
                file.write(bytes(2**20))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
    try:
        yield
    finally:
        ballast.unlink()
