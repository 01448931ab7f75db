"""Requests made as one role. Each is rolled back, so that all of them find the same world."""

import re
from collections import Counter
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from html import unescape
from io import BytesIO
from urllib.parse import urlencode
from zipfile import ZipFile, is_zipfile

from django.contrib.messages import get_messages
from django.db import connection, transaction
from django.test import Client
from django.urls import reverse
from django.utils.html import escape

from rolnegro.common.keys import new_key
from tests.access.route import SIGN_IN, fill

METHODS = ("GET", "poll", "POST")
BOOKKEEPING = {"django_session", "cache"}
ONE_USE = re.compile(r'(name="(?:csrfmiddlewaretoken|form_key)" value=")\w+')


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def database(tables=None):
    """Each table's rows, counted: PostgreSQL gives them in another order once one has been written again."""
    with connection.cursor() as cursor:
        if tables is None:
            tables = set(connection.introspection.table_names(cursor)) - BOOKKEEPING
        return {table: Counter(cursor.execute(f'SELECT * FROM "{table}"').fetchall()) for table in tables}


@contextmanager
def possible_writes():
    """Collects every statement but those known to change nothing."""
    statements = []

    def note(execute, sql, *rest):
        if not sql.startswith(("SELECT ", "SAVEPOINT ", "RELEASE SAVEPOINT ", "ROLLBACK TO SAVEPOINT ")):
            statements.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield statements


def body_of(response):
    """A download is no page, so its markup is text. It is unpacked, to be searched for secrets all the same."""
    if response.get("Content-Type", "").startswith("image/"):
        return response.getvalue().hex()
    if not response.get("Content-Disposition", "").startswith("attachment"):
        return response.text
    file = BytesIO(response.getvalue())
    if not is_zipfile(file):
        return escape(file.getvalue().decode(response.charset))
    with ZipFile(file) as archive:
        # A workbook's parts are XML, which has escaped its texts already.
        return escape(unescape(b"".join(map(archive.read, archive.namelist())).decode()))


@dataclass(frozen=True)
class Answer:
    """`text` is the headers, the cookies' names and the body, without one-use tokens or the address asked for."""

    status: int | str
    text: str

    @classmethod
    def of(cls, response, asked):
        """`asked` holds the path and the keys that the request itself gave."""
        headers = [
            f"{name}: {value}"
            for name, value in response.items()
            if name not in {"Expires", "Content-Length"}
        ]
        text = ONE_USE.sub(r"\1", "\n".join([*headers, *sorted(response.cookies), body_of(response)]))
        for echo in asked:
            text = text.replace(str(echo), "ASKED")
        sign_in = response.get("Location", "").startswith(reverse("account_login") + "?")
        return cls(SIGN_IN if sign_in else response.status_code, text)


class Visitor:
    def __init__(self, world, role):
        self.world, self.role, self.client = world, role, Client()
        if role in world.users:
            self.client.force_login(world.users[role])
        self.cookies = self.client.cookies

    def ask(self, route, method="GET", *, keys=None, form=None, seen="stale"):
        keys = keys or route.keys_for(self.role, self.world)
        path = route.path(keys)
        query = urlencode(fill(route.query, keys) | ({"seen": seen} if method == "poll" else {}))
        address = f"{path}?{query}" if query else path
        self.client.cookies = deepcopy(self.cookies)
        if method == "POST":
            self.response = self.client.post(
                address, {"form_key": new_key(), **fill(form or route.form, keys)}
            )
        else:
            self.response = self.client.get(
                address, headers={"HX-Request": "true"} if method == "poll" else {}
            )
        asked = [path, *(keys[name] for name in route.secret_keys)] if route.secret_keys else []
        return Answer.of(self.response, asked)

    def landing(self):
        """The page that the last answer redirected to, if it left a message to be shown there."""
        has_message = len(get_messages(self.response.wsgi_request))
        return self.client.get(self.response["Location"]).text if has_message else ""


def cursor_of(page):
    found = re.search(r"\?seen=(\w+)", page)
    return found and found[1]
