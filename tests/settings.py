"""The site's settings, in a scratch data folder and deaf to the developer's own configuration."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if "ROLNEGRO_" in name and "_TEST_" not in name]:
    del os.environ[name]
os.environ.pop("DATABASE_URL", None)
# No test may reach a real push service or Discord. One that sends allows its own mock, and nothing else.
os.environ["ROLNEGRO_PUSH_HOSTS"] = os.environ["ROLNEGRO_WEBHOOK_HOSTS"] = "none"
os.environ["ROLNEGRO_DATA"] = tempfile.mkdtemp(prefix="rolnegro-tests-")
atexit.register(shutil.rmtree, os.environ["ROLNEGRO_DATA"], ignore_errors=True)

from rolnegro.settings import *  # noqa: E402, F403
from rolnegro.settings import DATA_DIR, DATABASES, STORAGES  # noqa: E402

# A file, so that a live server's threads and racing processes each get a connection of their own.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

STATIC_ROOT = None
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True

LANGUAGE_CODE = "en"
