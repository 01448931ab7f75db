"""Making the requests that a world leaves ready."""

from functools import cache
from urllib.parse import urlencode

from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from rolnegro.common.keys import new_key
from tests.benchmarks.sweeps import Request

URLENCODED = "application/x-www-form-urlencoded"


@cache
def session_of(user):
    if user is None:
        return ""
    client = Client()
    client.force_login(user)
    return client.session.session_key


def request(title, route, user, path, query=None, form=None, **expected):
    """With a `form` it is a POST, which must redirect and write unless something else is `expected`."""
    path += f"?{urlencode(query)}" if query else ""
    if form is None:
        return Request(title, route, session_of(user), path, **expected)
    form = {"form_key": new_key(), **form}
    if any(hasattr(value, "read") for value in form.values()):
        body, kind = encode_multipart(BOUNDARY, form), MULTIPART_CONTENT
    else:
        body, kind = urlencode(form, doseq=True).encode(), URLENCODED
    expected = {"status": 302, "writes": True} | expected
    return Request(title, route, session_of(user), path, body, {"Content-Type": kind}, **expected)


def at_table(table, title, who, route, *args, **more):
    return request(title, route, table.members[who].user, table.url(route, *args), **more)
