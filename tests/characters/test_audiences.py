import pytest

from combat.effects import PushChange
from rolnegro.campaigns.write_path import action
from rolnegro.characters.actions.casting import hand_over
from rolnegro.characters.audiences import (
    ANYTHING,
    EVERYONE,
    GM_ALONE,
    NOTHING,
    Reader,
    addressing,
    to_characters,
)
from rolnegro.characters.models import LedgerLine
from rolnegro.systems.gumshoe.sheets.kind import EFFECT
from tests.factories import by, make_character


@action("test.address")
def write(act, character, label, to):
    address = to_characters(act, to) if isinstance(to, list) else to
    effect = EFFECT.dump(PushChange(1))
    character.unfiltered_ledger.create(
        stored_effect=effect, cause="test", reason=label, **addressing(act, address)
    )


@pytest.fixture(autouse=True)
def _rows(table, lourdes):
    hector = make_character(table.gm, table.other, "Héctor")
    write(by(table.gm), lourdes, "everyone", EVERYONE)
    write(by(table.gm), lourdes, "lourdes", [lourdes])
    write(by(table.gm), lourdes, "both", [lourdes, hector])
    write(by(table.gm), lourdes, "gm", GM_ALONE)
    write(by(table.other), lourdes, "whisper", GM_ALONE)


def read_by(member, witnessed=ANYTHING):
    rows = LedgerLine.unfiltered.filter(Reader(member).may_read(witnessed), cause="test")
    return " ".join(rows.order_by("pk").values_list("reason", flat=True))


@pytest.mark.parametrize(
    ("who", "present", "absent"),
    [
        ("gm", "everyone lourdes both gm whisper", "everyone lourdes both gm whisper"),
        ("player", "everyone lourdes both", "lourdes both"),
        ("other", "everyone both whisper", "both whisper"),
        ("spectator", "everyone", ""),
    ],
)
def test_who_reads_what(table, who, present, absent):
    assert read_by(getattr(table, who)) == present
    assert read_by(getattr(table, who), NOTHING) == absent


def test_access_follows_the_character_and_no_row_comes_twice(table, lourdes):
    hand_over(by(table.gm), lourdes.key, table.other.key)
    assert read_by(table.player) == "everyone"
    assert read_by(table.other) == "everyone lourdes both whisper"


def test_a_spectator_reads_and_controls_nothing_through_a_character(table, lourdes):
    table.player.role = "spectator"
    assert read_by(table.player) == "everyone"
    assert not Reader(table.player).controls(lourdes)
