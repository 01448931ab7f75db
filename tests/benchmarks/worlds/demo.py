"""The demo's campaign, and the pages that its GM and a player reach by following links."""

import html
import re
from collections import Counter, deque

from django.test import Client
from django.urls import resolve

from rolnegro.accounts.models import User
from rolnegro.demo import build as demo
from tests.access.visits import rolled_back
from tests.benchmarks.sweeps import Prepared
from tests.benchmarks.worlds.asking import request

READERS = ("director", "greta")
OF_EACH_ROUTE = 4
"""There is a page for each card, foe and post. Only the routes in `ALL_OF` are taken whole."""
ALL_OF = {"scene", "combat_log", "direct_encounter", "character", "chapter"}
LINK = re.compile(r'(?:href|hx-get)="(/(?!static/)[^"#]*)')


def build(_scale):
    demo.build()
    return Prepared([one for name in READERS for one in crawl(User.objects.get(username=name))])


def crawl(user):
    client, waiting, seen, taken = Client(headers={"Accept-Language": "es"}), deque(["/"]), {"/"}, Counter()
    client.force_login(user)
    while waiting:
        path = waiting.popleft()
        route = resolve(path.partition("?")[0]).view_name
        if taken[route, "?" in path] >= OF_EACH_ROUTE and (route not in ALL_OF or "?" in path):
            continue
        taken[route, "?" in path] += 1
        with rolled_back():
            response = client.get(path)
            is_page = response.status_code == 200 and response["Content-Type"].startswith("text/html")
            text = response.getvalue().decode() if is_page else ""
        if not text or "attachment" in response.get("Content-Disposition", ""):
            continue
        titles = re.findall(r"<title>\s*([^<·]*?)\s*[<·]", text)[:1]
        title = " ".join([f"`{route}`", *map(html.unescape, titles), f"({user.username})"])
        yield request(title, route, user, path, wanted=tuple(titles))
        for link in map(html.unescape, LINK.findall(text)):
            if link not in seen:
                seen.add(link)
                waiting.append(link)
