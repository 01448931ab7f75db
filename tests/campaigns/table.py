"""A table with one of each kind of member, and a browser for each."""

from html.parser import HTMLParser

from django.test import Client
from django.urls import reverse

from rolnegro.campaigns.models import Role
from rolnegro.common.keys import new_key
from tests.factories import MemberFactory


class Table:
    def __init__(self):
        self.gm = MemberFactory(role=Role.GM, user__username="amparo")
        self.campaign = self.gm.campaign
        self.player = self.seat("greta")
        self.other = self.seat("fabian")
        self.spectator = self.seat("vera", role=Role.SPECTATOR)
        self.removed = self.seat("rufo", active=False)
        self.outsider = MemberFactory(role=Role.GM, user__username="otto")

    def seat(self, name, **fields):
        return MemberFactory(campaign=self.campaign, user__username=name, **fields)

    def url(self, route, *keys):
        return reverse(route, args=[self.campaign.key, *keys])

    def get(self, member, route, *keys, **query):
        return client_of(member.user).get(self.url(route, *keys), query)

    def post(self, member, route, *keys, **fields):
        return client_of(member.user).post(self.url(route, *keys), {"form_key": new_key(), **fields})

    def post_twice(self, member, route, *keys, **fields):
        """A double click: both requests get the same answer, and only one acts."""
        before = self.campaign.actions.count()
        first, second = (self.post(member, route, *keys, form_key="once", **fields) for _ in range(2))
        assert (first.status_code, second.status_code) == (302, 302)
        assert first.url == second.url
        assert self.campaign.actions.count() == before + 1
        return second


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


def fresh(row):
    return type(row)._default_manager.get(pk=row.pk)


def boxes(response):
    """What a browser would send for the page's text, number and hidden boxes, left as they came."""
    found = {}

    class Boxes(HTMLParser):
        def handle_starttag(self, tag, attrs):
            box = dict(attrs)
            if tag == "input" and box["type"] in {"text", "number", "hidden"}:
                found[box["name"]] = box.get("value", "")

    Boxes().feed(response.text)
    return found
