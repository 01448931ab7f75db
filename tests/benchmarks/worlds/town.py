"""Many small campaigns, in which everyone has an account of their own. The scale is the number of people."""

import json

from django.conf import settings
from django.db import transaction

from rolnegro.characters.models import Character
from tests.benchmarks.worlds.stories import Author, fill
from tests.play.table import GM, Table

PLAYERS = ("Greta", "Lourdes", "Marcos", "Nuria", "Olmo", "Paz", "Quique")
POSTS = 40
ONE_FIGHT_IN = 4


@transaction.atomic
def _campaign(number):
    """Its people. In a fight all have declared their spends, and the first player is to roll."""
    table, is_fighting = Table(PLAYERS), number % ONE_FIGHT_IN == 0
    players = [Author(table.members[name], Character.objects.get(key=table.keys[name])) for name in PLAYERS]
    fill(table.scene, [Author(table.members[GM]), *players], POSTS, recent=1)
    if is_fighting:
        table.start(fighters=[table.keys[name] for name in PLAYERS[:4]])
        table.spend(2, 1, 1, 1)
    places = {route: table.url(route, table.scene) for route in ("scene", "new_post")}
    places |= {route: table.url(route) for route in ("campaign", "draft_copies")}
    return [
        {
            **places,
            "session": table.client(who).session.session_key,
            "speaker": table.keys.get(who, "director"),
            "is_fighting": is_fighting,
            "is_to_roll": is_fighting and who == PLAYERS[0],
        }
        for who in table.members
    ]


def build(scale):
    people = []
    while len(people) < scale:
        people += _campaign(len(people) // (len(PLAYERS) + 1))
    (settings.DATA_DIR / "people.json").write_text(json.dumps(people[:scale]))
