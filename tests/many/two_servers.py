"""A table whose requests go over HTTP to each of its servers in turn, as a balancer would send them."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import cycle

import requests
from django.conf import settings

from rolnegro.common.keys import new_key
from tests.hosting.server import serving
from tests.play.table import Table

CSRF = "c" * 32


@contextmanager
def started_together(folders, **variables):
    with ExitStack() as stack:
        with ThreadPoolExecutor() as pool:
            starts = [
                pool.submit(stack.enter_context, serving("serve", data=one, **variables)) for one in folders
            ]
        yield [start.result() for start in starts]


@dataclass
class BalancedTable(Table):
    """Each person has one session, and never meets the same server twice running. The dice are real."""

    sites: tuple = ()

    def __post_init__(self):
        super().__post_init__()
        self.turns = {who: cycle(self.sites) for who in self.members}

    def request(self, who, method, path, **options):
        session = self.client(who).cookies[settings.SESSION_COOKIE_NAME].value
        with requests.Session() as browser:
            browser.trust_env = False
            return browser.request(
                method,
                f"http://127.0.0.1:{next(self.turns[who]).port}{path}",
                cookies={settings.SESSION_COOKIE_NAME: session, settings.CSRF_COOKIE_NAME: CSRF},
                headers={"Accept-Language": "en", "X-CSRFToken": CSRF},
                allow_redirects=False,
                timeout=60,
                **options,
            )

    def get(self, who, route, *args, **query):
        return self.request(who, "GET", self.url(route, *args), params=query)

    def send(self, who, route, /, *args, dice=(), files=None, **data):
        assert not dice
        form = {"form_key": new_key(), **data}
        return self.request(who, "POST", self.url(route, *args), data=form, files=files)
