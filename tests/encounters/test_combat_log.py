"""Showing a fight: it runs no rule, and costs the same however long it is."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat.card_rules.consequences import Modify
from combat.card_rules.rules import while_held
from combat.fight import engine, hands, turns
from rolnegro.decks.models import RULES, Card, Foe
from tests.play.table import GM, Table


def test_the_past_reads_the_same_when_the_rules_and_the_decks_change(fight, monkeypatch):
    fight.spend(2, 1)
    fight.close_phase(dice=(6, 1))
    fight.close_phase()
    fight.read("Greta")  # The first look marks posts as new.
    before = [fight.log("Greta"), fight.read("Greta")]

    for module, rule in [(engine, "step"), (engine, "start"), (turns, "score_of"), (hands, "deal")]:
        monkeypatch.delattr(module, rule)
    Card.objects.update(title="Otra", stored_rules=RULES.dump((while_held(Modify(-9)),)))
    Foe.objects.update(name="Otro", other=9, toll=9)

    assert [fight.log("Greta"), fight.read("Greta")] == before


def query_counts(names):
    """Each character adds a secret post, a proposal, a spend, a roll, a card, a Toll and an undone step."""
    table = Table(names)
    table.start()
    for name in names:
        table.post(name, "Cuidado.", reach="named", recipients=[table.keys["Greta"]])
        table.propose(name, "Niebla", "1")
    table.close_phase()
    for name in names[1:]:
        table.roll(name, 1)
        table.undo()
        table.roll(name)

    scene, log = ("scene", table.scene), ("combat_log", table.fight)
    counts = []
    for who, where in [("Greta", scene), ("Greta", log), (GM, scene), (GM, log), (GM, ["panel"])]:
        with CaptureQueriesContext(connection) as queries:
            assert table.get(who, *where).status_code == 200
        counts.append(len(queries))
    return counts


def test_queries_do_not_grow_with_posts_or_fighters(db):
    few = query_counts(("Greta", "Lourdes"))
    assert query_counts(("Greta", "Marie", "Fabian", "Héctor")) == few
    assert max(few) <= 26
