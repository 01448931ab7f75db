"""Games that differ only in entries, parts and links that someone does not know are one game to them."""

from collections import defaultdict
from itertools import count
from random import Random

import pytest
from django.urls import reverse

from rolnegro.campaigns.models import Role
from rolnegro.case.models import Delivery, Kind
from rolnegro.notifications import passes
from rolnegro.notifications.models import Notification, Preferences
from tests.access.books import EVERYTHING
from tests.access.onlookers import CLOCK, RANDOM, SPECTATOR
from tests.access.visits import ONE_USE, cursor_of, rolled_back
from tests.play.table import GM

OUTSIDERS = ("Lourdes", SPECTATOR)


class Game:
    """One open story, between whose steps `dice` play secrets. With no dice there are none."""

    def __init__(self, table, dice):
        self.table, self.dice, self.open, self.hidden, self.cursors = table, dice, [], [], []

    def play(self):
        table = self.table
        self.secrets()
        for title, kind in (("La llave", Kind.CLUE), ("El juez", Kind.PERSON), ("El disparo", Kind.EVENT)):
            later = ["Veneno"] * self.dice.randint(0, 2) if self.dice else []
            self.open.append(table.prepare(title, "A la vista", *later, kind=kind, is_core=bool(later)))
            self.secrets()
        for entry in self.open[::-1]:
            table.give(entry, words="Mirad.")
            self.secrets()
        table.link(*self.open[:2], label="es suya")
        table.offer("Lourdes", self.open[0], "Greta")
        self.secrets()
        passes.gather()

    def secrets(self):
        moves = [self.prepare, self.give, self.give, self.share, self.link, self.annotate, self.take_back]
        for move in [self.prepare, *self.dice.choices(moves, k=2)] if self.dice else ():
            move()
        self.cursors += [
            cursor_of(ask(self.table, who, self.table.url("scene", self.table.scene))) for who in OUTSIDERS
        ]

    def prepare(self):
        title = self.dice.choice(["La llave", "El juez", "Lourdes", "Veneno"])
        self.hidden.append(self.table.prepare(title, "Veneno", "Más", kind=self.dice.choice(list(Kind))))

    def give(self):
        entry = self.dice.choice(self.hidden + self.open)
        self.table.give(entry, "Greta", parts=range(entry.unfiltered_parts.count()), words="Veneno")

    def share(self):
        entry = self.dice.choice(self.hidden)
        self.table.give(entry, "Greta")
        self.table.offer("Greta", entry, "Fabian")

    def link(self):
        self.table.link(
            self.dice.choice(self.hidden[:-1] + self.open or self.hidden), self.hidden[-1], label="Veneno"
        )
        if len(self.open) == 3:
            self.table.link(*self.open[1:], label="Veneno", gm_only=True)

    def annotate(self):
        self.table.write(self.dice.choice(self.open or self.hidden), gm_notes="Veneno", more="Veneno")

    def take_back(self):
        if given := list(Delivery.unfiltered.filter(entry__in=self.hidden).order_by("pk")):
            self.table.do(GM, "take_back_delivery", self.dice.choice(given).key)

    def pages(self, who):
        table, url = self.table, self.table.url
        addresses = [url("scene", table.scene), url("case_at_hand", table.scene), reverse("notifications")]
        addresses += [url(route) for route in ("campaign", "characters", "case")]
        addresses += [
            f"{url('case')}?{query}" for query in ("q=veneno", "q=llave", "state=core", "state=new")
        ]
        addresses += [f"{url('search')}?q={word}" for word in ("veneno", "llave")]
        addresses += [url("case_entry", entry.key) for entry in self.open]
        addresses += [url("give_case_entry", table.scene, self.open[0].key)] * (who != SPECTATOR)
        yield from (ask(table, who, address) for address in addresses)
        yield (
            table.client(who)
            .post(url("book"), {"choice": "print", "eyes": "own", **EVERYTHING}, follow=True)
            .text
        )


def ask(table, who, address):
    with rolled_back():  # So that what is new stays so, and is compared too.
        response = table.client(who).get(address)
    assert response.status_code == 200, address
    return response.text


def all_that_outsiders_get(table, dice):
    with rolled_back():
        game = Game(table, dice)
        game.play()
        seen = [" ".join(game.cursors), *(page for who in OUTSIDERS for page in game.pages(who))]
        told = Notification.objects.filter(member=table.members["Lourdes"]).order_by("pk")
        seen += [" ".join(one) for one in told.values_list("kind", "cause")]
        assert told
        assert ("Veneno" in table.read("Greta", "case")) == bool(dice)
    numbers = defaultdict(count().__next__)
    return [
        RANDOM.sub(lambda key: f"#{numbers[key[0]]}", CLOCK.sub("", ONE_USE.sub("", page))) for page in seen
    ]


@pytest.fixture
def watched(table, settings):
    settings.WRITES_PER_MINUTE = 1000
    table.seat(SPECTATOR, Role.SPECTATOR)
    table.restage(*table.names, open_to_spectators="on")
    Preferences.objects.update_or_create(user=table.members["Lourdes"].user, defaults={"every_post": True})
    for who in table.members:
        table.client(who)
    return table


def test_outsiders_get_the_same_pages_cursors_notifications_and_book(watched):
    plain = all_that_outsiders_get(watched, None)
    for seed in range(3):
        for page, twin in zip(plain, all_that_outsiders_get(watched, Random(seed)), strict=True):
            assert twin == page, seed
