"""Encrypting a message for one device (RFC 8291), and signing the request as this site (VAPID, RFC 8292)."""

import json
import re
from datetime import datetime, timedelta

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

CURVE = ec.SECP256R1()
# The standard promises 4,096, but Firefox on Android gets its pushes re-encoded inside a message of that size,
# which leaves about 2,900. No phone shows as much text as this.
SEALED_BYTES = 2048
# Less the header, the delimiter and the tag.
PLAIN_BYTES = SEALED_BYTES - 86 - 1 - 16
# A token may last 24 hours at most. Half of that allows for a clock that is wrong.
TOKEN_LIFE = timedelta(hours=12)


def new_secret() -> str:
    return f"{ec.generate_private_key(CURVE).private_numbers().private_value:064x}"


def public_key(secret: str) -> str:
    """What a browser subscribes with."""
    point = _private_key(secret).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def are_device_keys(p256dh: str, auth: str) -> bool:
    if not re.fullmatch(r"[\w=-]+", p256dh + auth, re.ASCII):
        return False
    try:
        point = urlsafe_base64_decode(p256dh)
        ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point)
        return len(point) == 65 and len(urlsafe_base64_decode(auth)) == 16
    except ValueError:
        return False


def encrypt(plain: bytes, p256dh: str, auth: str) -> bytes:
    assert len(plain) <= PLAIN_BYTES
    sealed: bytes = http_ece.encrypt(  # type: ignore[no-untyped-call]
        plain,
        private_key=ec.generate_private_key(CURVE),
        dh=urlsafe_base64_decode(p256dh),
        auth_secret=urlsafe_base64_decode(auth),
        version="aes128gcm",
    )
    return sealed


def authorization(secret: str, *, audience: str, contact: str | None, now: datetime) -> str:
    """The Authorization header. `audience` is the push service's origin, and `contact` the site's."""
    claims: dict[str, str | int] = {"aud": audience, "exp": int((now + TOKEN_LIFE).timestamp())}
    if contact:
        claims["sub"] = contact
    parts = ({"typ": "JWT", "alg": "ES256"}, claims)
    signed = ".".join(urlsafe_base64_encode(json.dumps(part).encode()) for part in parts)
    r, s = decode_dss_signature(_private_key(secret).sign(signed.encode(), ec.ECDSA(SHA256())))
    signature = urlsafe_base64_encode(r.to_bytes(32) + s.to_bytes(32))
    return f"vapid t={signed}.{signature}, k={public_key(secret)}"


def _private_key(secret: str) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int(secret, 16), CURVE)
