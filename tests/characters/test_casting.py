import pytest

from combat.sheets import Pool, Sheet
from rolnegro.characters.actions.casting import hand_over
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from tests.campaigns.table import fresh
from tests.factories import by, make_character


def test_the_gms_character_needs_only_a_name_and_starts_hidden(table):
    table.post_twice(table.gm, "new_character", name="El Sereno")
    sereno = Character.objects.get()
    assert (sereno.is_approved, sereno.listed, sereno.player, sheet_of(sereno)) == (
        True,
        False,
        None,
        Sheet(pushes=2),
    )


def test_one_made_for_a_player_is_listed_and_ready(table):
    table.post(table.gm, "new_character", name="Inés", player=table.player.key, rating_fighting=4)
    made = Character.objects.get(player=table.player, listed=True)
    assert sheet_of(made) == Sheet({"fighting": Pool(4, 4)}, pushes=2)


@pytest.mark.parametrize("who", ["spectator", "removed", "outsider"])
def test_only_someone_who_plays_at_this_table_gets_a_character(table, lourdes, who):
    key = getattr(table, who).key
    page = table.post(table.gm, "new_character", name="Inés", description="A nurse.", player=key)
    assert "no longer plays" in page.text
    assert "A nurse." in page.text
    with pytest.raises(Refused, match="no longer plays"):
        hand_over(by(table.gm), lourdes.key, key)


def test_the_sheet_and_its_history_follow_the_character(table, lourdes):
    table.post_twice(table.gm, "hand_over", lourdes.key, player=table.other.key)
    assert "Fighting rating +6" in table.get(table.other, "character", lourdes.key).text
    assert "Fighting" not in table.get(table.player, "character", lourdes.key).text


def test_the_gm_takes_a_character_over(table, lourdes):
    table.post(table.gm, "hand_over", lourdes.key, player="")
    assert (fresh(lourdes).player, fresh(lourdes).listed) == (None, True)


def test_a_hidden_character_is_listed_when_a_player_gets_it(table):
    sereno = make_character(table.gm, None, "El Sereno")
    table.post(table.gm, "hand_over", sereno.key, player=table.player.key)
    assert fresh(sereno).listed


def test_a_draft_handed_on_is_for_its_new_player_to_send(table, draft):
    table.post(table.gm, "hand_over", draft.key, player=table.other.key)
    assert (fresh(draft).status, fresh(draft).listed) == ("draft", False)
    assert table.get(table.other, "edit_draft", draft.key).status_code == 200
    assert table.get(table.player, "character", draft.key).status_code == 404


def test_the_gm_shows_and_hides_their_own(table):
    sereno = make_character(table.gm, None, "El Sereno")
    table.post_twice(table.gm, "list_character", sereno.key, listed="")
    assert table.get(table.player, "character", sereno.key).status_code == 200
    table.post(table.gm, "list_character", sereno.key)
    assert table.get(table.player, "character", sereno.key).status_code == 404


def test_a_players_character_cannot_be_hidden(table, lourdes):
    assert "can be hidden" in table.post(table.gm, "list_character", lourdes.key).text
    assert fresh(lourdes).listed
