import random

import pytest

from combat.card_rules.consequences import Ban, Forbid
from combat.card_rules.rules import while_held
from combat.sheet_edits import Change, SheetEdit
from combat.sheets import Fate, Pool
from rolnegro.advancement.models import Award, Purchase
from rolnegro.advancement.points import POINTS
from rolnegro.characters.models import Character
from rolnegro.systems.gumshoe.sheets.actions import adjust
from tests.advancement.advancing import approve, ask, award, character, choosing, points, press
from tests.chapters.chaptering import begin, close
from tests.factories import by
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, text
from tests.transfer.archive.files import exported, imported


def edit(table, **changes):
    adjust(by(table.members[GM]), table.keys["Greta"], SheetEdit(**changes), "Porque sí")


def test_points_are_awarded_spent_approved_from_the_panel_and_undone(table):
    assert "dvancement" not in table.read("Greta", "character", table.keys["Greta"])
    table.set_pools("Greta", fighting=2)
    award(table, 4, reason="El faro")
    assert "Greta has 4 points of advancement" in table.read("Greta", "campaign")
    assert "dvancement" not in table.read("Lourdes", "campaign")
    key = ask(table, {"Fighting": 1, "Law": "on"})
    assert (points(table), table.sheet("Greta").pool("fighting")) == (4, Pool(2, 6))
    panel = table.get(GM, "panel")
    assert "Greta Advancement: Fighting from 6 to 7 · Law (3 points)" in text(panel)

    for _tap in range(2):
        table.do(GM, "review_purchase", key, **form_on(panel, "review"), verdict="approve")
    assert "no longer waiting" in approve(table, key)
    assert (points(table), table.sheet("Greta").pool("fighting")) == (1, Pool(3, 7))
    assert character(table).investigative == ("Law",)
    history = table.read("Greta", "character", table.keys["Greta"])
    for line in "El faro", "Advancement points −3, leaving 1", "Fighting rating +1", "Learns “Law”":
        assert line in history

    press(table, "undo_advancement", key)
    assert "undone already" in press(table, "undo_advancement", key)
    assert (points(table), table.sheet("Greta").pool("fighting")) == (4, Pool(2, 6))
    assert character(table).investigative == ()
    press(table, "undo_advancement", Award.objects.get().key)
    assert points(table) == 0


def test_a_card_that_forbids_advancement_stops_a_request_that_was_already_sent(table):
    award(table, 1)
    key = ask(table, {"Fighting": 1})
    table.deal("Greta", "Apatía", while_held(Forbid(Ban.ADVANCEMENT)))
    assert "“Apatía” forbids" in table.read("Greta", "spend_advancement", table.keys["Greta"])
    assert "“Apatía” forbids" in approve(table, key)
    assert points(table) == 1


def test_closing_a_chapter_offers_its_points_once(table):
    key = begin(table, "Primero", table.scene)
    close(table, key)
    form, other_tab = (form_on(table.get(GM, "chapter", key), "advancement") for _tab in range(2))
    for _tap in range(2):
        table.do(GM, "advancement", **form)
    assert "awarded already" in errors_on(table.rebuffed(GM, "advancement", **other_tab | {"points": 2}))
    assert (points(table), points(table, "Lourdes")) == (1, 1)
    assert "Awarded for this chapter: 1 point" in table.read(GM, "chapter", key)


def test_nobody_spends_more_than_they_have_from_one_tab_or_two(table):
    award(table, 2)
    greta = table.keys["Greta"]
    too_much, other_tab = choosing(table, {"Health": 1, "Law": "on"}), choosing(table, {"Stealth": 2})
    refused = table.rebuffed("Greta", "spend_advancement", greta, **too_much)
    assert "that takes 3, and Greta has 2" in errors_on(refused)
    nothing = table.rebuffed("Greta", "spend_advancement", greta, **choosing(table, {}))
    assert "Choose something" in errors_on(nothing)

    first = ask(table, {"Health": 2})
    refused = table.rebuffed("Greta", "spend_advancement", greta, **other_tab)
    assert "changed after you opened this page" in errors_on(refused)
    table.do("Greta", "spend_advancement", greta, **form_on(refused))
    assert "no longer waiting" in approve(table, first)
    approve(table, Purchase.objects.latest("pk").key)
    sheet = table.sheet("Greta")
    assert (points(table), sheet.pool("health").rating, sheet.pool("stealth").rating) == (0, 4, 2)


@pytest.mark.parametrize(
    ("meanwhile", "why"),
    [
        (lambda table: edit(table, ratings={"health": Change(4, 5)}), "has changed since, and is now 5"),
        (lambda table: edit(table, fate=Change(Fate.IN_PLAY, Fate.DEAD)), "Greta is dead"),
        (lambda table: table.configure(rule_systems=["sombra"]), "turned off"),
        (lambda table: press(table, "undo_advancement", Award.objects.get().key), "Greta has 0"),
    ],
)
def test_a_request_that_no_longer_fits_says_why_and_can_only_be_returned(table, meanwhile, why):
    award(table, 1)
    key = ask(table, {"Health": 1})
    meanwhile(table)
    panel, before = table.read(GM, "panel"), table.everything()
    assert why in panel
    assert "Approve the improvement" not in panel
    assert why in approve(table, key)
    assert table.everything() == before

    press(table, "review_purchase", key, verdict="return", note="Ya no.")
    sheet = table.read("Greta", "character", table.keys["Greta"])
    assert "Returned by the GM Health from 4 to 5 (1 point) Ya no." in sheet
    assert why in sheet
    press(table, "withdraw_purchase", key, who="Greta")
    assert "Ya no." not in table.read("Greta", "character", table.keys["Greta"])


def test_the_dead_get_no_points_and_spend_none(table):
    award(table, 1)
    form = choosing(table, {"Health": 1})
    edit(table, fate=Change(Fate.IN_PLAY, Fate.DEAD))
    assert "is dead" in errors_on(table.rebuffed("Greta", "spend_advancement", table.keys["Greta"], **form))
    table.rebuffed(GM, "advancement", points=1, who=[table.keys["Greta"]])
    assert "Spend the points" not in table.read("Greta", "campaign")


def test_undoing_an_award_that_was_spent_asks_first_and_takes_only_what_is_left(table):
    award(table, 3)
    approve(table, ask(table, {"Health": 2}))
    key = Award.objects.get().key
    assert "Advancement points −1" in text(table.rebuffed(GM, "undo_advancement", key, status=200))
    table.do(GM, "undo_advancement", key, correct="")
    assert (points(table), table.sheet("Greta").pool("health").rating) == (0, 6)


def test_an_ability_asked_for_in_spanish_is_approved_in_english(table):
    award(table, 2)
    form = choosing(table, {"Law": "on"})
    table.do("Greta", "spend_advancement", table.keys["Greta"], headers={"Accept-Language": "es"}, **form)
    approve(table, Purchase.objects.get().key)
    assert character(table).investigative == ("Law",)


def test_in_any_order_of_events_points_are_neither_made_nor_lost(table):
    rng = random.Random(20)
    award(table, 2)
    latest, moves = (
        ask(table, {"Stealth": 1}),
        ["award", "ask", "approve", "ask", "approve", "return", "undo"],
    )
    for move in (one for _round in range(4) for one in rng.sample(moves, len(moves))):
        if move == "award":
            award(table, rng.randint(1, 2))
        elif move == "ask" and points(table):
            latest = ask(table, {"Stealth": rng.randint(1, points(table))})
        elif move == "undo":
            for first in Purchase.objects.filter(state="approved").order_by("pk")[:1]:
                table.do(GM, "undo_advancement", first.key)
        elif move != "ask":
            table.do(GM, "review_purchase", latest, verdict=move)
        bought = table.sheet("Greta").pool("stealth").rating
        assert 0 <= points(table) == sum(Award.objects.values_list("points", flat=True)) - bought
    assert Purchase.objects.filter(state="undone").exists()


def test_a_copy_keeps_points_and_requests(table):
    award(table, 3)
    approve(table, ask(table, {"Law": "on"}))
    ask(table, {"Health": 1})
    copy = imported(exported(table.campaign, by=table.members[GM]))
    greta = Character.objects.get(campaign=copy, name="Greta")
    assert (POINTS.unfiltered(greta).points, copy.awards.get().points) == (1, 3)
    assert [(one.state, one.total) for one in greta.purchases.order_by("pk")] == [
        ("approved", 2),
        ("waiting", 1),
    ]
