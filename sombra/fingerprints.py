"""A short name for a value, by which a ruling says what the GM read."""

import hashlib


def fingerprint(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]
