"""A write, and a pass of the clock, take the same few queries however long the game has gone on."""

from contextlib import contextmanager

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from rolnegro.hosting import clock
from tests.play.table import GM, Table
from tests.systems.sombra.gunfights.table import MISS, THUGS, GunfightTable

pytestmark = pytest.mark.django_db


@contextmanager
def counting(counts):
    with CaptureQueriesContext(connection) as captured:
        yield
    counts.append(sum("SAVEPOINT" not in query["sql"] for query in captured))


def end(table):
    table.do(GM, "end_encounter", table.fight, costs="refund")


def test_a_reply():
    table, counts = Table(), []
    for earlier in (1, 9):
        for _ in range(earlier):
            table.post("Greta", "Antes.")
        with counting(counts):
            table.post("Greta", "Abro la puerta.", last_seen=timezone.now().isoformat())
    assert counts == [19, 19]


def test_a_draft_from_its_first_words_to_its_post():
    table, counts = Table(), []
    table.post("Greta", "Antes.")
    client, copies, form = (
        table.client("Greta"),
        table.url("draft_copies"),
        table.url("new_post", table.scene),
    )
    draft = {"draft_key": "a", "form": form, "page": form, "values": '{"body": ["Abro"]}'}
    with counting(counts):
        assert client.get(copies, {"form": form}).json() == {"drafts": []}
    for at in (1, 2):
        with counting(counts):
            assert client.post(copies, draft | {"draft_at": at}).status_code == 204
    with counting(counts):
        table.post("Greta", "Abro la puerta.", draft_key="a", draft_at=2)
    assert counts == [4, 7, 5, 20]


def test_a_fight_turn():
    table, counts = Table(), []
    for _ in range(3):
        table.start()
        table.spend(1, 0)
        prompt = table.prompt("Greta", "roll")
        with counting(counts):
            table.do("Greta", "prompt", prompt, dice=[6], body="Cargo.")
        end(table)
    assert counts == [27] * 3


def test_a_round_with_a_burst():
    table, counts = GunfightTable(), []
    for _ in range(2):
        table.start()
        table.answer("Greta", "declare", what0="sweep:a", target0=[table.keys[one] for one in THUGS])
        table.answer("Lourdes", "declare")
        table.declare_for(*THUGS)
        with counting(counts):
            table.do(GM, "resolve_round", table.fight, round=1, dice=[*MISS, *MISS])
        end(table)
    assert counts == [27, 27]


def test_a_pass_of_the_clock_with_nothing_to_do():
    counts = []
    for _ in range(3):
        table = Table()
        table.configure(pace_hours=24)
        table.start()
        assert clock.notify()
        with counting(counts):
            assert clock.play()
            assert clock.notify()
    assert counts == [11] * 3
