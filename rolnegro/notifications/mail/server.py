"""The operator's mail server. The settings read this module, so it imports nothing of Django's."""

import smtplib
import ssl
from contextlib import closing, suppress
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class SmtpServer:
    host: str
    port: int
    sender: str
    implicit_tls: bool = False
    starttls: bool = False
    user: str = ""
    password: str = field(default="", repr=False)
    seconds: float = 10.0

    @classmethod
    def read(cls, url: str, sender: str) -> "SmtpServer":
        """Reads an address, or raises ValueError.

        `smtp://` insists on STARTTLS, except on loopback or with `?tls=off`.
        """
        parts = urlsplit(url)
        implicit = parts.scheme == "smtps"
        queries = ("",) if implicit else ("", "tls=off")
        if parts.scheme not in {"smtp", "smtps"} or not parts.hostname or parts.query not in queries:
            raise ValueError
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        if parts.path.strip("/") or parts.fragment or not (user + password).isascii():
            raise ValueError
        starttls = not (implicit or parts.query or parts.hostname in LOOPBACK)
        port = parts.port or (465 if implicit else 587 if starttls else 25)
        return cls(parts.hostname, port, sender, implicit, starttls, user, password)

    def send(self, recipient: str, content: bytes, *, greeting: str) -> None:
        """Sends a mail, or raises OSError, as all of smtplib's errors are.

        Django's backend would look up this machine's name.
        """
        with closing(self._connect(greeting)) as line:
            if self.starttls:
                line.starttls(context=ssl.create_default_context())
            if self.user:
                self._sign_in(line)
            line.sendmail(self.sender, [recipient], content)
            with suppress(OSError):
                line.quit()

    def _sign_in(self, line: smtplib.SMTP) -> None:
        try:
            line.login(self.user, self.password)
        except smtplib.SMTPServerDisconnected as error:
            # Some hang up after a refusal. smtplib has by then dropped their answer, to try another method.
            raise ConnectionError(
                "the server hung up while signing in: check the user and password"
            ) from error

    def _connect(self, greeting: str) -> smtplib.SMTP:
        if self.implicit_tls:
            context = ssl.create_default_context()
            return smtplib.SMTP_SSL(self.host, self.port, greeting, timeout=self.seconds, context=context)
        return smtplib.SMTP(self.host, self.port, greeting, timeout=self.seconds)
