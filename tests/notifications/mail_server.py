"""A real SMTP server on loopback, which can be made to refuse or to go down."""

import email
import email.policy
import socket
import ssl
from datetime import UTC, datetime
from ipaddress import ip_address

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from tests.waiting import SECONDS


def certify(path):
    """A server's TLS for 127.0.0.1, self-signed. A client trusts it if SSL_CERT_FILE names `path`."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Mail for tests")
    valid = datetime(2020, 1, 1, tzinfo=UTC), datetime(2120, 1, 1, tzinfo=UTC)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), critical=False)
        .sign(key, SHA256())
    )
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    path.write_bytes(secret + certificate.public_bytes(Encoding.PEM))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context


class MailServer:
    """Given an `account`, a user and a password, it takes mail from nobody else. `options` are aiosmtpd's."""

    def __init__(self, account=None, **options):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.letters, self.controller, self.account, self.sign_ins = [], None, account, []
        self.refusals = {"MAIL": [], "RCPT": [], "DATA": []}
        self.options = {"server_hostname": "localhost", "authenticator": self.authenticate, **options}

    def start(self):
        self.controller = Controller(
            self, hostname="127.0.0.1", port=self.port, ready_timeout=SECONDS, **self.options
        )
        self.controller.start()

    def stop(self):
        if self.controller:
            self.controller.stop()
        self.controller = None

    def taken(self):
        letters, self.letters = self.letters, []
        return letters

    def will_refuse(self, reply, at="RCPT"):
        self.refusals[at].append(reply)

    def authenticate(self, server, session, envelope, mechanism, given):
        self.sign_ins.append((given.login.decode(), given.password.decode()))
        return AuthResult(success=self.sign_ins[-1] == self.account, handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        if self.account and not session.authenticated:
            return "530 5.7.0 Authentication required"
        if self.refusals["MAIL"]:
            return self.refusals["MAIL"].pop(0)
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if self.refusals["RCPT"]:
            return self.refusals["RCPT"].pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.refusals["DATA"]:
            return self.refusals["DATA"].pop(0)
        self.letters.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"
