"""Writes the fixtures of the version in pyproject.toml: `python -m tests.releases`."""

import os
import shutil
import sys
import tomllib
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import django

HERE = Path(__file__).resolve().parent


def main():
    parser = ArgumentParser(prog="python -m tests.releases", description=__doc__)
    parser.add_argument("--force", action="store_true", help="replace those of a version not yet released")
    force = parser.parse_args().force
    version = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text())["project"]["version"]
    folder = HERE / version
    if folder.exists() and not force:
        sys.exit(
            f"{folder} exists, and a release's fixtures never change. Raise the version in pyproject.toml, "
            f"or add --force if {version} has not been released."
        )
    os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "ROLNEGRO_TEST_DATABASE": "sqlite"}
    django.setup()
    from tests.releases.making import make  # It imports models.

    with TemporaryDirectory() as draft:
        make(Path(draft))
        folder.mkdir(exist_ok=True)
        for file in Path(draft).iterdir():
            shutil.copyfile(file, folder / file.name)
    sys.stdout.write(f"Wrote {folder}\n")


main()
