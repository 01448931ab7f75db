"""A browser without JavaScript, for one server on loopback. Several threads may share one."""

import html
import re
import socket
import time
from dataclasses import dataclass
from functools import cached_property
from http.client import HTTPConnection, HTTPException, HTTPMessage
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urljoin

from django.urls import reverse
from urllib3 import encode_multipart_formdata

from tests.soak.forms import forms_in


class Unanswered(Exception):
    """The connection was refused or cut, or the answer took too long."""


@dataclass
class Page:
    path: str
    status: int
    headers: HTTPMessage
    body: bytes

    @cached_property
    def text(self):
        return self.body.decode(errors="replace")

    @cached_property
    def forms(self):
        return forms_in(self.text, self.path)

    def form(self, action="", having=None):
        """The first form with `action` in its address, and with the field `having`."""
        for form in self.forms:
            if action in form.action and (having is None or having in form.names):
                return form
        raise AssertionError(f"No form {action!r} with {having!r} on {self.path} ({self.status})")

    def forms_at(self, *actions):
        """Those with any of these in their address."""
        return [form for form in self.forms if any(one in form.action for one in actions)]

    @property
    def location(self):
        return urljoin(self.path, self.headers["Location"]).partition("#")[0]

    @property
    def poll_address(self):
        found = re.search(r'hx-get="([^"]*seen=[^"]*)"', self.text)
        return found and urljoin(self.path, html.unescape(found[1]))


def narrow_connection(port, timeout):
    """Its buffer is small, so a server has to wait for it to be read."""
    caller = socket.socket()
    caller.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    caller.settimeout(timeout)
    caller.connect(("127.0.0.1", port))
    return caller


def _halting(body, midway):
    yield body[:-1]
    midway()
    yield body[-1:]


class Browser:
    def __init__(self, port, timeout=60):
        self.port, self.timeout, self.cookies = port, timeout, {}

    def request(self, method, path, body=None, headers=None, stall=0):
        """Follows no redirect. For `stall` seconds, it reads none of the answer."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.copy().items())
        connection = HTTPConnection("127.0.0.1", self.port, timeout=self.timeout)
        try:
            if stall:
                connection.sock = narrow_connection(self.port, self.timeout)
            connection.request(
                method, path, body, {"Accept-Language": "en", "Cookie": cookies, **(headers or {})}
            )
            time.sleep(stall)
            response = connection.getresponse()
            page = Page(path, response.status, response.headers, response.read())
        except (OSError, HTTPException) as error:
            raise Unanswered(f"{method} {path}: {error!r}") from error
        finally:
            connection.close()
        for header in page.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: morsel.coded_value for name, morsel in SimpleCookie(header).items()}
        return page

    def get(self, path, stall=0):
        return self.request("GET", path, stall=stall)

    def poll(self, address):
        return self.request("GET", address, headers={"HX-Request": "true"})

    def submit(self, form, /, files=None, midway=None, **typed):
        """Send a form with these fields changed. `files` maps a field to a file's name and its bytes.

        `midway` is called while the last byte is still to be sent.
        """
        fields = [
            (name, str(one))
            for name, value in (form.values | typed).items()
            for one in (value if isinstance(value, list) else [value])
        ]
        if files:
            body, kind = encode_multipart_formdata([*fields, *files.items()])
        else:
            body, kind = urlencode(fields).encode(), "application/x-www-form-urlencoded"
        headers = {"Content-Type": kind, "Content-Length": len(body)}
        return self.request("POST", form.action, _halting(body, midway) if midway else body, headers)

    def sign_in(self, username, password):
        form = self.get(reverse("account_login")).form(having="password")
        answer = self.submit(form, login=username, password=password)
        assert answer.status == 302, f"{username} could not sign in: {answer.status}"
