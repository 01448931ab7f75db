"""Where uploads are kept: the data folder, or the S3-compatible bucket that the environment names."""

import os
import re
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from rolnegro.hosting.environment import Mode, mode

REQUIRED = ("URL", "BUCKET", "ACCESS_KEY", "SECRET_KEY")
FOLDER = "django.core.files.storage.FileSystemStorage"
BUCKET = "rolnegro.hosting.bucket_storage.BucketStorage"

_KEY = (r"[!-~]+", "a key as the store gave it, with no spaces")
_SHAPES = {
    "BUCKET": (r"[\w.-]{3,255}", "the bucket's bare name, such as rolnegro"),
    "REGION": (r"[a-zA-Z0-9]([a-zA-Z0-9-]{0,60}[a-zA-Z0-9])?", "a region's name, such as eu-south-2"),
    "ACCESS_KEY": _KEY,
    "SECRET_KEY": _KEY,
}


def storage() -> dict[str, Any]:
    """The default entry of `STORAGES`. No error repeats a value: a key may be in the wrong variable."""
    given = {name: os.environ.get(f"ROLNEGRO_S3_{name}", "").strip() for name in (*REQUIRED, "REGION")}
    if not any(given.values()) or mode() in {Mode.DEMO, Mode.READING}:
        return {"BACKEND": FOLDER}
    if missing := [f"ROLNEGRO_S3_{name}" for name in REQUIRED if not given[name]]:
        raise ImproperlyConfigured(
            f"To keep uploads in a bucket, set {', '.join(missing)} too. "
            "To keep them in the data folder, unset every ROLNEGRO_S3_ variable."
        )
    if not _is_endpoint(given["URL"]):
        raise ImproperlyConfigured(
            "ROLNEGRO_S3_URL must be the store's address, with no bucket, path or password, "
            "such as https://s3.example.org."
        )
    for name, (shape, advice) in _SHAPES.items():
        if given[name] and not re.fullmatch(shape, given[name], re.ASCII):
            raise ImproperlyConfigured(f"ROLNEGRO_S3_{name} must be {advice}.")
    if not (find_spec("storages") and find_spec("boto3")):
        raise ImproperlyConfigured("ROLNEGRO_S3_URL needs the client: pip install 'django-storages[s3]'")
    options = {
        "endpoint_url": given["URL"].rstrip("/"),
        "bucket_name": given["BUCKET"],
        "region_name": given["REGION"] or "us-east-1",
        "access_key": given["ACCESS_KEY"],
        "secret_key": given["SECRET_KEY"],
    }
    return {"BACKEND": BUCKET, "OPTIONS": options}


def _is_endpoint(url: str) -> bool:
    try:
        _ = urlsplit(url).port
    except ValueError:
        return False
    return bool(re.fullmatch(r"https?://([a-zA-Z0-9][a-zA-Z0-9.-]*|\[[0-9a-fA-F:]+\])(:\d+)?/?", url))
