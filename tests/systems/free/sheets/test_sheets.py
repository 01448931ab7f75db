import re

import pytest

from rolnegro.advancement import actions as advancement
from rolnegro.advancement.models import Item
from rolnegro.advancement.spending import Spending
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from tests.factories import UserFactory, by
from tests.play.pages import form_on
from tests.play.table import GM, text
from tests.replays import replayed
from tests.systems.free.table import FreeTable
from tests.transfer.archive.files import exported, imported

WRITTEN = {"free-vigour": "8", "free-search": "0", "free-shaken": "on", "free-gear": "Farol\r\n\r\nSoga"}


@pytest.fixture
def table(db):
    return replayed(FreeTable)


def sheet(table, name="Greta", reader=None):
    return table.read(reader or name, "character", table.keys[name])


def move(table, by, reason="Un mordisco", who="Greta"):
    form = {"way": 1 if by > 0 else -1, "amount": abs(by), "reason": reason}
    return table.send(who, "move_counter", table.keys["Greta"], "life", **form)


def edit(table, who, **values):
    shown = form_on(table.get(who, "edit_free_sheet", table.keys["Greta"]))
    return shown | {f"free-{key}": value for key, value in values.items()} | {"reason": "Compras"}


def undoable(table):
    """The keys that the GM's buttons send, latest first."""
    return re.findall(r"free/undo/([\w-]+)/", table.get(GM, "character", table.keys["Greta"]).text)


def draft(table):
    table.do("Greta", "new_draft", name="Inés", send="", **WRITTEN)
    character = Character.objects.get(name="Inés")
    table.keys["Inés"] = character.key
    return character


def test_a_draft_keeps_every_kind_of_value_until_it_is_approved(table):
    character = draft(table)
    values = "Vigor 8 Buscar 0 Iniciativa 5 Estado Vida 10/10"
    assert values in sheet(table, "Inés", GM)
    assert (
        table.get("Greta", "edit_draft", character.key).context["form"]["free-gear"].value() == "Farol\nSoga"
    )
    table.do(GM, "review_draft", character.key, revision=character.revision, approve="")
    assert f"{values} Change Vida Conmoción Yes Oficio — Equipo Farol Soga" in sheet(table, "Inés", "Greta")


def test_the_gms_character_keeps_its_sheet_secret(table):
    table.do(GM, "new_character", name="El sereno", listed="on", **{"free-trade": "Contrabandista"})
    key = table.keys["El sereno"] = Character.objects.get(name="El sereno").key
    assert "Contrabandista" in sheet(table, "El sereno", GM)
    assert not re.search("Contrabandista|Vida", sheet(table, "El sereno", "Greta"))
    assert table.get("Greta", "edit_free_sheet", key).status_code == 404
    assert table.get("Greta", "move_counter", key, "life").status_code == 404


def test_a_player_moves_a_counter_with_a_reason(table):
    assert move(table, -5, reason="").status_code == 422
    assert move(table, -5, who="Lourdes").status_code == 404
    assert "Vida is at 12, and can go no further" in text(move(table, 1))
    assert move(table, -5).status_code == 302
    assert "Changed by the player: Un mordisco" in sheet(table)
    assert "Vida: 12 → 7" in sheet(table)
    assert "Vida 7/12" in table.read(GM, "panel")
    assert "Vida 7/12" in table.read("Greta", "own_sheets", table.scene)


def test_the_gm_undoes_a_move_once_and_later_ones_stand(table):
    move(table, -5)
    move(table, -2)
    later, earlier = undoable(table)
    assert table.send("Greta", "undo_free_change", table.keys["Greta"], earlier).status_code == 404
    table.do(GM, "undo_free_change", table.keys["Greta"], earlier)
    assert (table.numbers("Greta")["Vida"], undoable(table)) == (10, [later])
    assert "already been undone" in text(table.rebuffed(GM, "undo_free_change", table.keys["Greta"], earlier))
    move(table, 1)
    table.do(GM, "undo_free_change", table.keys["Greta"], later)
    assert table.numbers("Greta")["Vida"] == 12


def test_only_the_gm_edits_numbers(table):
    table.do("Greta", "edit_free_sheet", table.keys["Greta"], **edit(table, "Greta", search=99, gear="Farol"))
    assert table.numbers("Greta")["Buscar"] == 60
    table.do(GM, "edit_free_sheet", table.keys["Greta"], **edit(table, GM, search="-5", shaken="on"))
    assert re.search("Buscar -5 .* Conmoción Yes .* Equipo Farol", sheet(table))


def test_no_words_are_written_over_unseen(table):
    key, stale = table.keys["Greta"], edit(table, GM, gear="Mapa")
    table.do("Greta", "edit_free_sheet", key, **edit(table, "Greta", gear="Farol"))
    refused = table.rebuffed(GM, "edit_free_sheet", key, **stale)
    assert "Equipo is now “Farol”" in text(refused)
    table.do(GM, "edit_free_sheet", key, **form_on(refused))
    assert "rewritten since" in text(table.rebuffed(GM, "undo_free_change", key, undoable(table)[1]))


def test_a_roll_names_a_derived_value(table):
    form = form_on(table.get("Greta", "scene", table.scene)) | {"dice1_notation": "1d6 + iniciativa"}
    table.do("Greta", "new_post", table.scene, **form, dice=[4])
    assert "Total 79" in table.read("Greta")


def test_advancement_raises_a_number_from_its_starting_value(table):
    gm, key = table.members[GM], table.keys["Lourdes"]
    advancement.award(by(gm), [key], 5)
    assert "Buscar" in table.read("Lourdes", "spend_advancement", key)
    seen = Spending(Reader(gm), Character.objects.get(key=key)).version
    request = advancement.ask(
        by(table.members["Lourdes"]), key, [Item("free_number", "search", 25, 3, 1)], seen
    )
    advancement.approve(by(gm), request)
    assert "Buscar: 25 → 28" in sheet(table, "Lourdes")


def test_an_archive_keeps_sheets_drafts_and_what_was_undone(table):
    draft(table)
    move(table, -5)
    move(table, -2)
    table.do(GM, "undo_free_change", table.keys["Greta"], undoable(table)[0])
    user = UserFactory()
    imported(exported(table.campaign), user)
    table.members[GM], table.clients = user.memberships.get(), {}
    table.campaign = table.members[GM].campaign
    table.keys = {one.name: one.key for one in table.campaign.characters.all()}
    assert "Vida 7/12" in sheet(table, reader=GM)
    assert len(undoable(table)) == 1
    assert "Farol Soga" in sheet(table, "Inés", GM)


def test_a_counter_comes_down_with_its_maximum_and_moves_from_there(table):
    move(table, -1)
    table.do(GM, "edit_free_sheet", table.keys["Greta"], **edit(table, GM, vigour="6"))
    assert "8/8" in sheet(table)
    assert table.numbers("Greta")["Vida"] == 8
    move(table, -3)
    assert "Vida: 8 → 5" in sheet(table)


def test_a_counter_does_not_go_back_up_with_its_maximum_unless_that_is_an_undo(table):
    key = table.keys["Greta"]
    for vigour in "6", "10":
        table.do(GM, "edit_free_sheet", key, **edit(table, GM, vigour=vigour))
    assert "Vida 8/12" in sheet(table)
    for shown in "Vida 8/8", "Vida 12/12":
        table.do(GM, "undo_free_change", key, undoable(table)[0])
        assert shown in sheet(table)
