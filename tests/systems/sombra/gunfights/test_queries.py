"""The pages of a gunfight cost the same number of queries however many fight in it."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.play.table import GM
from tests.systems.sombra.gunfights.table import MISS, THUGS


def query_counts(table):
    pages = [
        ("Greta", "scene", table.scene),
        ("Greta", "combat_log", table.fight),
        ("Greta", "prompt", table.prompt("Greta", "declare")),
        (GM, "scene", table.scene),
        (GM, "panel"),
        (GM, "give_direction", table.fight, "declare"),
        (GM, "give_direction", table.fight, "reinforce"),
    ]
    counts = []
    for page in pages:
        table.client(page[0])
        with CaptureQueriesContext(connection) as queries:
            assert table.get(*page).status_code == 200
        counts.append(len(queries))
    return counts


def test_queries_do_not_grow_with_combatants_or_rounds(gunfight):
    gunfight.shoot("Greta", "Matón 1")
    gunfight.resolve(*[MISS] * 3)
    few = query_counts(gunfight)

    more = [f"Refuerzo {number}" for number in range(4)]
    for name in more:
        gunfight.recruit(name)
    gunfight.order("reinforce", *more, name="Refuerzos", at=20)
    gunfight.shoot("Greta", "Matón 1")
    gunfight.resolve(*[MISS] * (1 + len(THUGS) + len(more)))
    assert query_counts(gunfight) == few
    assert max(few) <= 30
