"""Random keys. They name things in URLs and in stored JSON, so that no count or order shows through."""

import secrets

from django.db import models

_ALPHABET = b"abcdefghijkmnpqrstuvwxyz23456789"
_LETTER_OF_BYTE = _ALPHABET * (256 // len(_ALPHABET))


def new_key() -> str:
    return secrets.token_bytes(12).translate(_LETTER_OF_BYTE).decode()


class Keyed(models.Model):
    key = models.CharField(max_length=32, unique=True, default=new_key, editable=False)

    class Meta:
        abstract = True
