"""A player asks for gear, and the GM answers."""

import pytest

from rolnegro.notifications import inbox, passes
from rolnegro.systems.sombra.catalogue.actions import save_gear
from rolnegro.systems.sombra.catalogue.models import Armour, Weapon
from rolnegro.systems.sombra.gear.models import GearRequest
from sombra.sheets import Mark
from tests.factories import by
from tests.play.table import GM, text
from tests.replays import replayed
from tests.systems.sombra.gunfights.table import PISTOL, GunfightTable
from tests.systems.sombra.sheets.table import SHOTGUN, VEST


@pytest.fixture
def table(db):
    return replayed(GunfightTable)


@pytest.fixture
def asked(table):
    """Lourdes wants a shotgun, a vest, and rounds for her pistol."""
    gm = table.members[GM]
    picked = [save_gear(by(gm), Weapon, SHOTGUN, offered=True), save_gear(by(gm), Armour, VEST, offered=True)]
    table.do(
        "Lourdes", "ask_for_gear", table.keys["Lourdes"], picked_gear=picked, guns="a", note="Del Rastro"
    )
    return GearRequest.objects.get().key


def rounds(table):
    return {one.weapon.name: (one.loaded, one.spare) for one in table.sombra("Lourdes").weapons}


def answer(table, key, verdict, **data):
    table.do(GM, "answer_gear_request", key, verdict=verdict, **data)
    return table.read(GM, "character", table.keys["Lourdes"])


def test_a_request_is_granted_once_and_undone(table, asked):
    before = table.sombra("Lourdes")
    assert "Lourdes asks for gear Shotgun Vest Pistola: spare rounds +16 Del Rastro" in text(
        table.get(GM, "panel")
    )
    answer(table, asked, "grant")
    assert "no longer waiting" in answer(table, asked, "grant")
    assert (rounds(table), table.sombra("Lourdes").armour) == (
        {"Pistola": (8, 32), "Shotgun": (2, 4)},
        (VEST,),
    )
    table.do(GM, "undo_gear_request", asked)
    assert table.sombra("Lourdes") == before


def test_a_grant_that_was_passed_on_is_not_undone(table, asked):
    answer(table, asked, "grant")
    handed = {"giver": table.keys["Lourdes"], "receiver": table.keys["Greta"], "things": "armour Vest"}
    table.do("Lourdes", "move_gear", table.scene, **handed)
    table.do(GM, "undo_gear_request", asked)
    assert "used or moved since" in text(table.get(GM, "panel"))
    assert ("Shotgun" in rounds(table), table.sombra("Greta").armour) == (True, (VEST,))


def test_one_request_waits_at_a_time_and_a_declined_one_says_why(table, asked):
    lourdes = table.keys["Lourdes"]
    assert "yet to answer" in text(table.rebuffed("Lourdes", "ask_for_gear", lourdes, guns="a"))
    answer(table, asked, "decline", answer="Está cerrado")
    assert "Está cerrado Ask for gear" in table.read("Lourdes", "character", lourdes)
    assert table.sombra("Lourdes").weapons == (PISTOL,)


def test_a_withdrawn_request_cannot_be_granted(table, asked):
    table.do("Lourdes", "withdraw_gear_request", asked)
    assert "no longer waiting" in answer(table, asked, "grant")


@pytest.mark.parametrize(
    ("change", "why"),
    [({"weapons": ()}, "which Lourdes no longer has"), ({"marks": (Mark.DEAD,)}, "is dead.")],
)
def test_a_request_that_no_longer_fits_gives_nothing_and_still_waits(table, asked, change, why):
    table.change("Lourdes", **change)
    assert why in answer(table, asked, "grant")
    assert (GearRequest.objects.get().is_waiting, table.sombra("Lourdes").armour) == (True, ())


def test_nothing_and_the_gms_secrets_cannot_be_asked_for(table):
    secret, lourdes = save_gear(by(table.members[GM]), Weapon, SHOTGUN), table.keys["Lourdes"]
    assert "Tick at least one" in text(table.rebuffed("Lourdes", "ask_for_gear", lourdes))
    assert "Shotgun" not in table.rebuffed("Lourdes", "ask_for_gear", lourdes, picked_gear=secret).text


@pytest.mark.parametrize(("verdict", "news"), [("grant", "has given Lourdes"), ("decline", "has declined")])
def test_each_side_is_notified_for_as_long_as_it_is_true(table, asked, verdict, news):
    def told():
        assert passes.gather()
        alerts = ((who, inbox.listed(member.user_id)) for who, member in table.members.items())
        return {who: one.text for who, own in alerts for one in own if "#asked-gear" in one.path}

    assert told() == {GM: "Lourdes asks for gear"}
    table.do(GM, "answer_gear_request", asked, verdict=verdict)
    [(who, said)] = told().items()
    assert (who, news in said) == ("Lourdes", True)
