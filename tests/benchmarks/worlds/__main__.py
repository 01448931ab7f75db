"""Builds a site in the empty folder ROLNEGRO_DATA: `python -m tests.benchmarks.worlds SCALE WORLD...`.

A world is a module here. Its `build` takes the scale, and may give back requests for `sweeps.py` to time.
"""

# ruff: noqa: E402 - Models can be imported only once Django is set up.
import gc
import sys
from datetime import timedelta
from functools import cache
from importlib import import_module

import django

gc.set_threshold(50_000, 20, 100)
django.setup()

from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connection
from django.db.models import F
from django.test import override_settings
from django.utils import translation

from rolnegro.accounts.models import User
from rolnegro.campaigns import dice
from rolnegro.campaigns.models import Action
from rolnegro.hosting import clock
from rolnegro.hosting.startup import prepare_database
from tests.benchmarks.prose import seeded
from tests.factories import UserFactory

UNHASHED = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
# Years of play are written in seconds. The measured server keeps the real settings.
HURRIED = {
    "WRITES_PER_MINUTE": sys.maxsize,
    "UPLOADS_PER_MINUTE": sys.maxsize,
    "PASSWORD_HASHERS": ["__main__.HashingOnce"],
    "STORAGES": settings.STORAGES | {"staticfiles": UNHASHED},
    "STATIC_ROOT": None,
    "LANGUAGE_CODE": "en",  # The tests' forms name the starter catalogue in English.
}


class HashingOnce(PBKDF2PasswordHasher):
    """The real hash, which is slow on purpose, shared by all who have the same password."""

    encode = staticmethod(cache(PBKDF2PasswordHasher().encode))
    salt = staticmethod(cache(PBKDF2PasswordHasher().salt))


def main(scale, worlds):
    prepare_database()
    if User.objects.exists():
        sys.exit(f"{settings.DATA_DIR} already holds a site. Name an empty folder in ROLNEGRO_DATA.")
    connection.cursor().execute("PRAGMA synchronous=OFF")
    with override_settings(**HURRIED):
        for name in worlds:
            translation.activate("en")
            dice.randbelow = seeded(name).randrange
            if prepared := import_module(f"{__package__}.{name}").build(scale):
                prepared.save(settings.DATA_DIR, name)
        if not User.objects.filter(is_superuser=True).exists():
            UserFactory(username="admin", is_superuser=True)
    Action.objects.update(at=F("at") - timedelta(minutes=1))
    if not clock.tick():
        sys.exit("The clock failed on the new site.")
    connection.close()


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
