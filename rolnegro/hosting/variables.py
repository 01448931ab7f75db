"""The names of the variables that an operator may set. A misspelt one would otherwise be ignored in silence."""

import os
import re
from difflib import get_close_matches

from django.core.exceptions import ImproperlyConfigured

KNOWN = (
    "ROLNEGRO_BACKUPS",
    "ROLNEGRO_CAMPAIGNS_PER_ACCOUNT",
    "ROLNEGRO_DATA",
    "ROLNEGRO_MAIL_FROM",
    "ROLNEGRO_MEGABYTES_PER_ACCOUNT",
    "ROLNEGRO_OPEN_SIGNUP",
    "ROLNEGRO_PROXIES",
    "ROLNEGRO_PUSH_HOSTS",
    "ROLNEGRO_S3_ACCESS_KEY",
    "ROLNEGRO_S3_BUCKET",
    "ROLNEGRO_S3_REGION",
    "ROLNEGRO_S3_SECRET_KEY",
    "ROLNEGRO_S3_URL",
    "ROLNEGRO_SECRET_KEY",
    "ROLNEGRO_SMTP_URL",
    "ROLNEGRO_URL",
    "ROLNEGRO_WEBHOOK_HOSTS",
    "ROLNEGRO_WORKERS",
)
OURS = re.compile(r"ROL_?NEGRO_(?!TEST_)(\w*)", re.IGNORECASE)
ELSEWHERE = {
    "DATABASE": "DATABASE_URL",
    "DATABASE_URL": "DATABASE_URL",
    "HOST": "`rolnegro serve --host`",
    "PORT": "`rolnegro serve --port`",
}


def refuse_unknown() -> None:
    for name in sorted(os.environ):
        if name not in KNOWN and (ours := OURS.fullmatch(name)):
            raise ImproperlyConfigured(f"{name} is not a setting of Rol Negro. {_advice(ours[1].upper())}")


def _advice(ending: str) -> str:
    # Without the prefix, which would make every name look like every other.
    meant = {name.removeprefix("ROLNEGRO_"): name for name in KNOWN} | ELSEWHERE
    if close := get_close_matches(ending, meant, n=1):
        return f"Did you mean {meant[close[0]]}?"
    return f"Unset it, or use one of {', '.join(KNOWN)}."
