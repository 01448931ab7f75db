"""Games that differ only in what was said in a language are one game to whoever does not know it."""

from collections import defaultdict
from itertools import count
from random import Random

from django.urls import reverse

from rolnegro.campaigns.models import Role
from rolnegro.notifications import passes
from rolnegro.notifications.models import Notification, Preferences
from tests.access.books import EVERYTHING
from tests.access.onlookers import CLOCK, RANDOM
from tests.access.visits import ONE_USE, cursor_of, rolled_back
from tests.languages.tongues import reword, say, teach
from tests.play.table import GM

WORDS = ["Veneno", "para @Lourdes", "aloud", "</p><p>", "</p><ul><li><p>sal</p></li></ul><p>", "y más " * 200]


def play(table, dice):
    """The dice settle the words, an unnamed language, and whether it is known. Gives Lourdes's cursors."""

    def words():
        return " ".join(["Veneno", *dice.choices(WORDS, k=dice.randint(0, 8))])

    if dice.random() < 0.5:
        teach(table, "Greta", "German")
    table.posts = [
        say(table, "Greta", words()),
        say(table, GM, words(), dice.choice(["Russian", "German"]), unnamed=True),
    ]
    cursors = [cursor_of(ask(table, "Lourdes", table.url("scene", table.scene)))]
    if dice.random() < 0.5:
        reword(table, "Greta", table.posts[0], words())
    passes.gather()
    return [*cursors, cursor_of(ask(table, "Lourdes", table.url("scene", table.scene)))]


def ask(table, who, address):
    with rolled_back():  # So that their posts stay unread, and the counts are compared too.
        response = table.client(who).get(address)
    assert response.status_code == 200, address
    return response.text


def pages(table, who):
    url = table.url
    addresses = [url("scene", table.scene), url("campaign"), reverse("home"), reverse("notifications")]
    addresses += [f"{url('search')}?q={words}" for words in ("veneno", "aloud", "aloud+veneno")]
    routes = ["post", "post_history", *(["quote"] if who in table.names else [])]
    addresses += [url(route, post) for post in table.posts for route in routes]
    yield from (ask(table, who, address) for address in addresses)
    form = {"choice": "print", "eyes": "own", **EVERYTHING}
    book = table.client(who).post(url("book"), form, follow=True).text
    assert "Something is said in Russian." in book
    assert "Something is said in a foreign tongue." in book
    yield book


def all_that_outsiders_get(table, seed):
    with rolled_back():
        seen = [*play(table, Random(seed)), *pages(table, "Lourdes"), *pages(table, "La visita")]
        told = Notification.objects.filter(member=table.members["Lourdes"]).order_by("pk")
        seen += [" ".join(one) for one in told.values_list("kind", "cause")]
        assert told
        assert "Veneno" in table.read("Greta")
    numbers = defaultdict(count().__next__)
    return [
        RANDOM.sub(lambda key: f"#{numbers[key[0]]}", CLOCK.sub("", ONE_USE.sub("", page))) for page in seen
    ]


def test_an_outsider_gets_the_same_pages_results_notifications_and_book(babel):
    babel.seat("La visita", Role.SPECTATOR)
    babel.restage(*babel.names, open_to_spectators="on")
    Preferences.objects.update_or_create(user=babel.members["Lourdes"].user, defaults={"every_post": True})
    for who in babel.members:
        babel.client(who)

    first, *others = (all_that_outsiders_get(babel, seed) for seed in range(5))
    for other in others:
        for page, twin in zip(first, other, strict=True):
            assert twin == page
