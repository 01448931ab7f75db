"""The site's settings, in a scratch data folder and deaf to the developer's own configuration."""

import atexit
import os
import shutil
import tempfile
import uuid

import dj_database_url

for name in [name for name in os.environ if "ROLNEGRO_" in name and "_TEST_" not in name]:
    del os.environ[name]
os.environ.pop("DATABASE_URL", None)
# No test may reach a real push service or Discord. One that sends allows its own mock, and nothing else.
os.environ["ROLNEGRO_PUSH_HOSTS"] = os.environ["ROLNEGRO_WEBHOOK_HOSTS"] = "none"
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
os.environ["ROLNEGRO_DATA"] = tempfile.mkdtemp(prefix="rolnegro-tests-")
atexit.register(shutil.rmtree, os.environ["ROLNEGRO_DATA"], ignore_errors=True)

from rolnegro.settings import *  # noqa: E402, F403
from rolnegro.settings import DATA_DIR, DATABASES, STORAGES  # noqa: E402

match os.environ.get("ROLNEGRO_TEST_DATABASE") or "sqlite":
    case "sqlite":
        # A file, so that a live server's threads and racing processes each get a connection of their own.
        DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
        DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
        # PostgreSQL gives unordered rows in any order. Whatever relies on one fails here every time, and not by chance.
        DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA reverse_unordered_selects=ON"
    case "postgres" if server := os.environ.get("ROLNEGRO_TEST_POSTGRES"):
        DATABASES["default"] = dj_database_url.parse(server, engine="rolnegro.common.outages.postgresql")
        # Each process has a database of its own, so workers, and runs that share a server, never meet.
        DATABASES["default"]["TEST"] = {"NAME": f"rolnegro_suite_{uuid.uuid4().hex}"}
        DATABASES["default"]["OPTIONS"] = {"options": "-c synchronous_commit=off"}
    case _:
        raise SystemExit(
            "ROLNEGRO_TEST_DATABASE must be sqlite or postgres. For a user who may create databases, the second "
            "needs ROLNEGRO_TEST_POSTGRES=postgres://user:password@127.0.0.1:5432/postgres"
        )
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

BACKUPS_DIR = None  # A backup cannot see inside a test's transaction. `tests/backups` has whole sites.
STATIC_ROOT = None
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 3600  # As on a real site, a browser fetches each file once.

LANGUAGE_CODE = "en"
