"""Showing a fight: it runs no rule, and costs the same however long it is."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat.card_rules.consequences import Modify
from combat.card_rules.rules import while_held
from combat.fight import engine, hands, turns
from rolnegro.decks.models import RULES, Card, Foe
from rolnegro.encounters import log_posts
from tests.play.pages import poll, posts_on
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


def test_a_long_log_is_paged_and_its_pages_hold_every_post_and_step_once(fight, monkeypatch):
    monkeypatch.setattr(log_posts, "POSTS_TO_A_PAGE", 2)
    monkeypatch.setattr(log_posts, "ORPHANS", 0)
    fight.spend(2, 1)
    fight.roll("Greta", 4)
    fight.answer("Greta", "toll", point_1="health")
    fight.roll("Lourdes", 4)

    def shown(page=""):
        log = fight.get("Greta", "combat_log", fight.fight, page=page)
        return posts_on(log), [entry.pk for entry in log.context["log"].record]

    pages = [shown(number) for number in (1, 2, 3)]
    assert [len(posts) for posts, _ in pages] == [2, 2, 1]
    assert shown("all") == tuple([one for page in pages for one in page[part]] for part in (0, 1))
    assert (shown(), shown("nonsense")) == (pages[-1], pages[0])

    first = fight.get("Greta", "combat_log", fight.fight, page=1)
    fight.answer("Lourdes", "toll", point_1="health")
    assert posts_on(poll(fight.client("Greta"), first)) == pages[0][0]
    assert shown()[0] == pages[0][0]
