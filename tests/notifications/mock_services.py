"""Stand-ins on loopback for a push service and for Discord, and a browser's end of a push."""

import json
import os
import re
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode as decode
from django.utils.http import urlsafe_base64_encode as encode


@dataclass
class Request:
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.received.append(Request(self.path, self.headers, body))
        status, headers, answer = self.server.answers.pop(0) if self.server.answers else (201, {}, b"")
        with suppress(OSError):
            if status == "trickle":
                self.trickle()
            elif status != "hang up":
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer)

    def do_GET(self):
        self.do_POST()

    def trickle(self):
        for byte in b"HTTP/1.0" + b" " * 500 + b"200 OK\r\n\r\n":
            self.wfile.write(bytes([byte]))
            time.sleep(0.01)

    def log_message(self, *_):
        pass


class Service(HTTPServer):
    """Keeps what it receives, and accepts it unless told to answer otherwise."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.received, self.answers = [], []

    def will_answer(self, status, headers=None, body=b""):
        self.answers.append((status, headers or {}, body))


@contextmanager
def running_service():
    with Service() as service:
        threading.Thread(target=service.serve_forever, args=[0.005], daemon=True).start()
        try:
            yield service
        finally:
            service.shutdown()


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Phone:
    """Decrypts by the steps of RFC 8291, without the library that the site encrypts with."""

    def __init__(self, service):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint = f"{service.origin}/push/{os.urandom(8).hex()}"
        self.subscription = {
            "endpoint": self.endpoint,
            "p256dh": encode(self.public),
            "auth": encode(self.auth),
        }

    def read(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(ec.ECDH(), point(sender))
        material = HKDF(SHA256(), 32, self.auth, b"WebPush: info\0" + self.public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


def verified_claims(request, site_key):
    """What the VAPID token says, if the key that the browser subscribed with signed it."""
    token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", request.headers["Authorization"]).groups()
    head, claims, signature = token.split(".")
    assert (key, json.loads(decode(head))["alg"], len(decode(signature))) == (site_key, "ES256", 64)
    r, s = int.from_bytes(decode(signature)[:32]), int.from_bytes(decode(signature)[32:])
    point(decode(key)).verify(encode_dss_signature(r, s), f"{head}.{claims}".encode(), ec.ECDSA(SHA256()))
    return json.loads(decode(claims))
