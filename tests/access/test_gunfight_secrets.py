"""Two games that differ only in a secret give a player and a spectator the same pages."""

from dataclasses import replace

import pytest

from tests.access.onlookers import Onlookers
from tests.play.table import GM
from tests.replays import replayed
from tests.systems.sombra.gunfights.table import (
    FUMBLE,
    GRAZE,
    HIT,
    MISS,
    PISTOL,
    SCORES,
    SNIPER,
    THUGS,
    GunfightTable,
)


@pytest.fixture
def onlookers(db):
    return Onlookers(replayed(GunfightTable))


def assert_alike(first, second):
    for one, other in zip(first, second, strict=True):
        assert one.splitlines() == other.splitlines()


def an_ambush(table, lurking, fires=False):
    if lurking:
        insider = table.recruit("El topo")
        table.start(second_members=[insider, *(table.keys[name] for name in THUGS)], hidden=[insider])
    else:
        table.start()
    yield
    if lurking:
        sniper = table.recruit(SNIPER)
        table.order("reinforce", SNIPER, name="El tejado", at=3, hidden="on", surprised="on")
        table.place(table.side("El tejado").key, at=4, cover=table.cover())
        table.do(GM, "add_modifier", table.fight, label="Mira", value=-2, target=sniper)
        table.declare_for(SNIPER, what0="shoot:a" if fires else "aim:a", target0=table.keys["Greta"])
        table.declare_for("El topo", movement="run closer")
    yield
    table.shoot("Greta", "Matón 1")
    table.resolve(GRAZE, MISS, MISS, *[MISS] * fires)
    yield
    if lurking:
        table.order("quit", "El topo", how="fled")
    yield


def test_hidden_combatants_show_nowhere_until_one_fires(onlookers):
    alone = onlookers.watch(an_ambush, False)
    assert_alike(alone, onlookers.watch(an_ambush, True))

    fired_on = " ".join(onlookers.watch(an_ambush, True, True))
    assert "Someone unseen fires at Greta" in fired_on
    assert SNIPER not in fired_on


def an_exchange(table, scores, gun, thugs_roll):
    table.change("Matón 1", scores=SCORES | scores, weapons=(gun,))
    table.start()
    yield
    table.shoot("Greta", "Matón 1")
    table.declare_for("Matón 2")
    table.resolve(GRAZE, thugs_roll)
    yield


def test_the_numbers_of_a_gms_character_show_nowhere_until_an_outcome_differs(onlookers):
    novice = {"handguns": 2, "primary_initiative": 3}, replace(PISTOL, loaded=2, spare=0)
    veteran = {"handguns": 14, "resistance": 9, "agility": 9, "primary_initiative": 22}, PISTOL
    missed = onlookers.watch(an_exchange, *novice, HIT)
    assert_alike(missed, onlookers.watch(an_exchange, *veteran, MISS))
    assert missed != onlookers.watch(an_exchange, *veteran, HIT)


def a_wound(table, roll, hidden):
    table.start()
    table.declare_for("Matón 2", stands="on")
    table.resolve(roll, choice="hold")
    table.publish(hide=hidden)
    yield
    table.declare_for("Matón 1", stands="on")
    table.shoot("Greta", "Matón 1")
    table.resolve(MISS)
    yield


def a_wound_left_to_bleed(table, roll, hidden):
    yield from a_wound(table, roll, hidden)
    for name in table.names:
        table.answer(name, "declare", stands="on")
    table.resolve(choice="keep_going")
    assert table.sombra("Greta").wounds[0].bled
    yield


def test_the_hidden_part_of_a_wound_shows_nowhere(onlookers):
    """Each pair has a like impact, and feels the same. The first feels like a graze, and yet bleeds."""
    assert_alike(
        onlookers.watch(a_wound_left_to_bleed, (2, 5, 4), 5),
        onlookers.watch(a_wound_left_to_bleed, (1, 3, 2), 1),
    )
    felt = onlookers.watch(a_wound, (2, 4, 2), 0)
    assert_alike(felt, onlookers.watch(a_wound, (2, 5, 4), 3))
    assert any("Greta loses 6 hit points" in page for page in felt)


def test_no_page_changes_while_a_round_is_held_and_ruled_on(onlookers):
    table = onlookers.table
    table.start()
    table.shoot("Greta", "Matón 1")
    before, cursors = onlookers.pages(), onlookers.cursors()
    for step in [
        lambda: table.resolve(FUMBLE, HIT, HIT, choice="hold"),
        table.undo,
        lambda: table.send(GM, "resolve_round", table.fight, round=1, body="Crac."),
        lambda: table.publish(hide=2, backfire=True, choice="hold", body="Crac."),
        lambda: table.publish(hide=7, choice="hold"),
        table.undo,
    ]:
        step()
        assert onlookers.cursors() == cursors
    assert table.view.held.rulings.backfires
    assert onlookers.pages() == before

    table.publish()
    assert not set(onlookers.cursors()) & set(cursors)


def test_undoing_a_secret_step_leaves_no_trace(onlookers):
    table = onlookers.table
    table.start()
    table.recruit(SNIPER)
    before = onlookers.pages()
    table.order("reinforce", SNIPER, name="El tejado", at=3, hidden="on")
    table.do(GM, "add_modifier", table.fight, label="Mira", value=-2, target=table.keys[SNIPER])
    table.declare_for(*THUGS, what0="shoot:a", target0="any")
    table.resolve(HIT, HIT, choice="hold")
    for _ in range(4):
        table.undo(reason="Mejor no.")
    assert table.sight.undoable is None
    assert onlookers.pages() == before


def a_hold_rolled_anew(table, roll, reason):
    table.start()
    table.resolve(roll, roll, choice="hold")
    yield
    table.undo(reason=reason, new_dice="on")
    yield


def test_new_dice_for_a_held_round_are_announced_and_nothing_else_is(onlookers):
    seen = onlookers.watch(a_hold_rolled_anew, HIT, "Demasiado duro.")
    assert_alike(seen, onlookers.watch(a_hold_rolled_anew, MISS, ""))
    assert "The GM orders new dice." in " ".join(seen)
    assert not any(word in " ".join(seen) for word in ("held back", "undoes"))
