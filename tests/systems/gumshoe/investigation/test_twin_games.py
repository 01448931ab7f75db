"""A player cannot tell "there is nothing" from "it is being held"."""

from collections import defaultdict
from itertools import count
from random import Random

import pytest
from django.urls import reverse

from rolnegro.campaigns.models import Role
from rolnegro.notifications import passes
from rolnegro.notifications.models import Notification, Preferences
from tests.access.onlookers import CLOCK, RANDOM
from tests.access.visits import ONE_USE, rolled_back
from tests.case.leads import hide
from tests.play.table import GM

FORENSICS = "Forensic medicine"
WATCHERS = ("Greta", "Lourdes", "La visita")


def pages(table):
    passes.gather()
    addresses = [table.url("scene", table.scene), table.url("campaign"), table.url("case")]
    for who in WATCHERS:
        for address in [*addresses, reverse("home"), reverse("notifications")]:
            with rolled_back():
                response = table.client(who).get(address)
            yield f"{response.status_code} {response.text}"
    told = Notification.objects.exclude(member=table.members[GM]).order_by("pk")
    yield from (" ".join(one) for one in told.values_list("kind", "cause"))


def play(table, held, *, free, reach):
    """`held` is how many clues and benefits the GM keeps back. With none, the case is empty unless one is `free`."""
    dice = Random(held)
    with rolled_back():
        if free:
            hide(table, "La herida", FORENSICS, is_free=True, is_core=bool(held), sells=1 if held else None)
        for number in range(held):
            hide(
                table,
                f"Oculta {number}",
                FORENSICS,
                sells=dice.choice([None, 0, 1]),
                is_core=dice.random() < 0.5,
            )
        table.post("Greta", "Miro el cuerpo.", investigate=FORENSICS, reach=reach)
        seen = list(pages(table))
        table.post("Greta", "Lo miro otra vez.", investigate=FORENSICS, reach=reach)
        table.answer(GM, "investigation", choice="nothing")
        table.do(
            "Greta",
            "spend_push",
            table.scene,
            who=table.keys["Greta"],
            body="Insisto.",
            investigative="medicina forense",
        )
        assert table.asked("investigation") == ({GM} if held else set())
        seen += pages(table)
    numbers = defaultdict(count().__next__)
    return [
        RANDOM.sub(lambda key: f"#{numbers[key[0]]}", CLOCK.sub("", ONE_USE.sub("", one))) for one in seen
    ]


@pytest.mark.parametrize(("free", "reach"), [(False, "everyone"), (True, "everyone"), (True, "gm")])
def test_games_that_differ_in_what_is_held_give_players_the_same_pages(sleuths, free, reach):
    sleuths.seat("La visita", Role.SPECTATOR)
    sleuths.restage(*sleuths.names, open_to_spectators="on")
    Preferences.objects.update_or_create(user=sleuths.members["Lourdes"].user, defaults={"every_post": True})
    for who in sleuths.members:
        sleuths.client(who)
    nothing, held = (play(sleuths, number, free=free, reach=reach) for number in (0, 4))
    assert "Greta uses Forensic medicine." in nothing[0]
    for page, twin in zip(nothing, held, strict=True):
        assert page == twin
