"""Free dice in a post: how they are read beforehand, and who sees what of them."""

import pytest

from rolnegro.scenes.models import Post, Roll
from tests.play.pages import errors_on, form_on, poll
from tests.play.table import GM, text
from tests.replays import replayed
from tests.systems.sombra.table import SUCCESS, THUG, SombraTable


@pytest.fixture
def table(db):
    return replayed(SombraTable)


def composed(table, who, **fields):
    return form_on(table.get(who, "scene", table.scene)) | fields


def test_a_preview_rolls_nothing_and_a_double_click_rolls_once(table):
    fields = composed(table, "Greta", dice1_notation="2D6+agilidad+AGILITY", dice1_difficulty="9+")
    preview = text(table.send("Greta", "new_post", table.scene, **fields, preview="odds"))
    assert "2d6 + Agilidad [4] + Agility [4] Total from 10 to 20. Difficulty: 9 or more." in preview
    assert not Roll.unfiltered.exists()

    for _ in range(2):
        table.do("Greta", "new_post", table.scene, **fields, dice=(5, 1))
    assert Roll.unfiltered.get().faces == [[6, 5], [6, 1]]
    page = table.read("Lourdes")
    assert "Total 14 · Success" in page
    assert "6 + 4 + 4 = 14" in page


def test_no_die_falls_until_every_roll_is_understood(table):
    pool = {"dice1_notation": "3d10", "dice1_difficulty": "8+"}
    fields = composed(table, "Greta", body="A medias", dice2_notation="4d6k3", **pool)
    refused = table.rebuffed("Greta", "new_post", table.scene, **fields)
    assert all(words in str(errors_on(refused)) for words in ("it could be either", "kh3 for the highest"))
    assert "A medias" in refused.text

    fields |= {"dice1_counting": "each", "dice2_notation": "1000d6"}
    table.do("Greta", "new_post", table.scene, **fields, dice=(8, 7, 10, *[2] * 999, 6))
    assert all(words in table.read("Lourdes") for words in ("2 successes", "Total 2004", "2 × 999"))


def test_hidden_and_blind_rolls_leave_no_trace_and_only_the_gm_sees_a_blind_result(table):
    before, watching = table.source("Lourdes"), table.get("Lourdes", "scene", table.scene)
    hidden = {"dice1_notation": "d9000", "dice1_secrecy": "hidden"}
    fields = composed(table, "Greta", dice2_notation="d8000", dice2_secrecy="blind", **hidden)
    table.do("Greta", "new_post", table.scene, **fields, dice=(8123, 7456))

    assert table.source("Lourdes") == before
    assert poll(table.client("Lourdes"), watching).status_code == 204
    hers = table.read("Greta")
    assert ("Total 8123" in hers, "1d8000" in hers, "7456" in hers) == (True, True, False)
    assert "Total 7456" in table.read(GM)
    assert [roll.reach for roll in Roll.unfiltered.order_by("pk")] == ["named", "blind"]


def test_open_dice_stay_with_the_words_beside_a_hidden_sombra_roll(table):
    table.roll_as("Greta", hidden="on", body="Silbo.", dice1_notation="d20", dice=(*SUCCESS, 17))
    assert Post.unfiltered.get(reach="everyone", body__contains="Silbo.").unfiltered_rolls.get().faces == [
        [20, 17]
    ]
    assert "Total 17" in table.read("Lourdes")


def test_the_numbers_of_a_gms_character_stay_with_the_gm(table):
    speaker = table.rolling(THUG)["speaker"]
    fields = {"speaker": speaker, "dice1_notation": "d20+7000+Agility", "dice1_difficulty": "9+"}
    stolen = table.send(
        "Greta", "new_post", table.scene, **composed(table, "Greta", **fields), preview="odds"
    )
    assert "“Agility” is neither dice nor a value" in text(stolen)

    table.do(GM, "new_post", table.scene, **composed(table, GM, **fields), dice=(13,))
    hers = table.read("Greta")
    assert "13 Success 1d20 + 7000 + Agility" in hers
    assert ("Total 70" in hers, "13 + 7000" in hers) == (False, False)
    assert "13 + 7000 + " in table.read(GM)


def test_commas_make_several_rolls_each_with_its_odds_against_a_value_of_the_sheet(table):
    fields = composed(table, "Greta", dice1_notation="d10, d8r1, d66", dice1_difficulty="agility-")
    preview = text(table.send("Greta", "new_post", table.scene, **fields, preview="odds"))
    assert all(f"Agility [4] or less. Chance of success: {chance}%" in preview for chance in (40, 43, 0))

    table.do("Greta", "new_post", table.scene, **fields, dice=(4, 1, 5, 3, 6))
    page = table.read("Lourdes")
    assert all(words in page for words in ("Total 4 · Success", "1 rerolled 5 Total 5 · Failure", "Total 36"))


def test_a_difficulty_from_the_sheet_of_a_gms_character_stays_with_the_gm(table):
    speaker = table.rolling(THUG)["speaker"]
    fields = composed(
        table, GM, speaker=speaker, dice1_notation="d20", dice1_difficulty="Agility x 0 + 7123-"
    )
    table.do(GM, "new_post", table.scene, **fields, dice=(13,))
    assert "Total 13 · Success 1d20 · Difficulty: Agility" in table.read("Greta")
    assert ("[7123]" in table.source("Greta"), "[7123] or less" in table.read(GM)) == (False, True)
