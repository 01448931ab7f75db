"""Random keys. They name things in URLs and in stored JSON, so that no count or order shows through."""

import secrets

from django.db import models

_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def new_key() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(12))


class Keyed(models.Model):
    key = models.CharField(max_length=32, unique=True, default=new_key, editable=False)

    class Meta:
        abstract = True
