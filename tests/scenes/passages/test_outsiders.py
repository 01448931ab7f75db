"""Two games that differ only in passages are one game to whoever reads none of them."""

from collections import defaultdict
from itertools import count
from random import Random

import pytest
from django.urls import reverse

from rolnegro.campaigns.models import Role
from rolnegro.common.forms.stories import RICH
from rolnegro.common.richtext.blocks import blocks
from rolnegro.common.richtext.cleaning import BLANK_LINE
from rolnegro.notifications import passes
from rolnegro.notifications.models import Notification, Preferences
from rolnegro.scenes.models import Passage, Post
from tests.access.books import EVERYTHING
from tests.access.onlookers import CLOCK, RANDOM
from tests.access.visits import ONE_USE, cursor_of, rolled_back
from tests.play.table import GM, Table
from tests.replays import replayed
from tests.scenes.passages.writing import edit, only_for, p

OUTSIDERS = ("Lourdes", "La visita")
PUBLIC = [
    p("Llueve."),
    p("Entra @Lourdes."),
    p("Nadie @Greta habla."),
    "<ul><li><p>Sal</p></li></ul>",
    "<hr>",
]
SECRET = ["Veneno.", "Veneno para @Lourdes.", "Llueve veneno, @Greta."]


def watched_fight():
    table = Table(("Greta", "Lourdes", "Fabian"))
    table.seat("La visita", Role.SPECTATOR)
    table.restage(*table.names, open_to_spectators="on")
    Preferences.objects.update_or_create(user=table.members["Lourdes"].user, defaults={"every_post": True})
    table.start()
    table.spend(2, 1, 0)
    return table


class Game:
    """One seed settles all that is public. Only a game `with_passages` draws on the second."""

    def __init__(self, table, seed, *, with_passages):
        self.table, self.with_passages = table, with_passages
        self.public, self.secret = Random(seed), Random(-seed)
        self.posts = {}

    def passage(self):
        readers = self.secret.sample(["Greta", "Fabian"], self.secret.randint(0, 2))
        return only_for(self.table, self.secret.choice(SECRET), *readers)

    def mixed(self, pieces):
        """With passages anywhere. One beside a blank line may get another on its other side."""
        pieces = list(pieces)
        for _ in range(self.secret.randint(1, 3) if self.with_passages else 0):
            at = self.secret.randint(0, len(pieces))
            pieces.insert(at, self.passage() + BLANK_LINE * (pieces[at - 1 : at] == [BLANK_LINE]))
        return "".join(pieces)

    def words(self):
        return [self.public.choice(PUBLIC), *self.public.choice([[], [BLANK_LINE]]), p("Y calla.")]

    def post(self):
        who, words = self.public.choice([GM, "Greta", "Lourdes"]), self.words()
        self.table.post(who, RICH + ("".join(words) if who == "Lourdes" else self.mixed(words)))
        self.posts[Post.unfiltered.latest("pk").key] = who

    def post_only_passages(self):
        if self.with_passages:
            self.table.post(self.secret.choice([GM, "Greta"]), RICH + self.mixed([]))

    def roll(self, name):
        narration = self.mixed(self.public.choice([[], self.words()]))
        self.table.roll(name, 5, body=RICH + narration)

    def reword(self):
        key, who = self.public.choice(list(self.posts.items()))
        first = self.public.choice(PUBLIC)
        edit(self.table, who, key, lambda markup: first + markup)

    def change_passages(self):
        """The GM rewords, drops and adds some, even in the post of a player who reads none."""

        def changed(markup):
            pieces = blocks(markup.replace("Veneno", "Más veneno"))
            return self.mixed(one for one in pieces if "<aside" not in one or self.secret.random() < 0.6)

        if self.with_passages:
            edit(self.table, GM, self.secret.choice(list(self.posts)), changed)

    def delete_and_restore(self):
        key = self.public.choice(list(self.posts))
        self.table.do(GM, "delete_post", key)
        self.table.do(GM, "restore_post", key)

    def play(self):
        """What the outsiders are sent: their cursors after each move, and at the end everything."""
        moves = [self.post, self.post_only_passages, self.reword, self.delete_and_restore]
        moves += [lambda: self.roll("Greta"), self.change_passages, self.change_passages]
        self.public.shuffle(moves)
        seen = []
        for move in [self.post, self.post, *moves, self.change_passages]:
            move()
            passes.gather()
            seen += [cursor_of(self.ask("Lourdes", self.table.url("scene", self.table.scene)))]
        assert Passage.unfiltered.exists() == self.with_passages
        seen += [page for who in OUTSIDERS for page in self.pages(who)]
        told = Notification.objects.filter(member=self.table.members["Lourdes"]).order_by("pk")
        seen += [" ".join(one) for one in told.values_list("kind", "cause")]
        numbers = defaultdict(count().__next__)
        return [RANDOM.sub(lambda key: f"#{numbers[key[0]]}", CLOCK.sub("", page)) for page in seen]

    def ask(self, who, address, **headers):
        with rolled_back():  # So that their posts stay unread, and the counts are compared too.
            response = self.table.client(who).get(address, headers=headers)
        assert response.status_code == 200, address
        return ONE_USE.sub(r"\1", response.text)

    def pages(self, who):
        url, scene = self.table.url, self.table.url("scene", self.table.scene)
        addresses = [scene, url("campaign"), reverse("home"), reverse("notifications")]
        addresses += [url("combat_log", self.table.fight)]
        addresses += [f"{url('search')}?q={words}" for words in ("veneno", "llueve", "calla+veneno")]
        for key, writer in self.posts.items():
            addresses += [url("post_history", key), *([url("edit_post", key)] if writer == who else [])]
            addresses += [url("quote", key)] if who in self.table.names else []
        yield from (self.ask(who, address) for address in addresses)
        yield self.ask(who, f"{scene}?seen=stale", hx_request="true")
        book = self.table.client(who).post(
            url("book"), {"choice": "print", "eyes": "own", **EVERYTHING}, follow=True
        )
        assert "Y calla." in book.text
        yield ONE_USE.sub(r"\1", book.text)


@pytest.mark.parametrize("seed", [1, 2])
def test_an_outsider_gets_the_same_pages_polls_results_notifications_and_book(db, seed):
    table, games = replayed(watched_fight), []
    for who in table.members:
        table.client(who)
    for with_passages in (False, True):
        with rolled_back():
            games.append(Game(table, seed, with_passages=with_passages).play())

    for without, among_passages in zip(*games, strict=True):
        assert among_passages == without
