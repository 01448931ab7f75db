import pytest
from django.urls import reverse

from rolnegro.campaigns.models import Invitation, Role
from rolnegro.characters.actions.drafting import save_draft
from rolnegro.characters.models import Character
from rolnegro.characters.profiles import Profile
from rolnegro.members.actions.inviting import invite
from tests.campaigns.table import fresh
from tests.factories import by, make_character


@pytest.fixture
def lourdes(table):
    return make_character(table.gm, table.player, "Lourdes")


def test_the_table_shows_who_sits_at_it_and_whom_they_play(table, lourdes):
    save_draft(by(table.other), None, Profile("Secreta"), {"group_fights": {"health": 3}}, submit=True)
    page = table.get(table.spectator, "members").text
    assert all(name in page for name in ("amparo", "greta", "fabian", "Plays Lourdes"))
    assert "rufo" not in page
    assert "Secreta" not in page


def test_a_player_made_a_gm_keeps_their_character(table, lourdes):
    table.post_twice(table.gm, "member", table.player.key, role="gm")
    assert fresh(table.player).is_gm
    assert fresh(lourdes).player == table.player


def test_a_player_made_a_spectator_loses_the_sheet(table, lourdes):
    table.post(table.gm, "member", table.player.key, role="spectator")
    assert fresh(lourdes).player is None
    assert "History" not in table.get(table.player, "character", lourdes.key).text


def test_a_role_that_does_not_exist_is_refused(table):
    assert table.post(table.gm, "member", table.player.key, role="owner").status_code == 422


def test_a_removed_member_is_out_and_their_characters_pass_to_the_gm(table, lourdes):
    key = save_draft(by(table.player), None, Profile("Inés"), {"group_fights": {"health": 3}}, submit=True)
    table.post_twice(table.gm, "remove_member", table.player.key)
    assert table.get(table.player, "members").status_code == 404
    assert (fresh(lourdes).player, fresh(lourdes).listed) == (None, True)
    assert Character.objects.filter(key=key, player=None, status="draft").exists()


@pytest.mark.parametrize(("fields", "revoked"), [({}, False), ({"revoke_links": "on"}, True)])
def test_removal_can_revoke_the_links_too(table, fields, revoked):
    invite(by(table.gm), Role.PLAYER)
    table.post(table.gm, "remove_member", table.player.key, **fields)
    assert Invitation.objects.get().revoked == revoked


def test_a_player_leaves(table, lourdes):
    assert table.post_twice(table.player, "leave").url == reverse("home")
    assert not fresh(table.player).active
    assert fresh(lourdes).player is None


@pytest.mark.parametrize("route", ["member", "remove_member", "leave"])
def test_a_gm_can_step_down_only_if_another_remains(table, route):
    keys = [] if route == "leave" else [table.gm.key]
    table.seat("gone", role=Role.GM, active=False)
    table.seat("deactivated", role=Role.GM, user__is_active=False)
    assert "amparo is the only GM" in table.post(table.gm, route, *keys, role="player").text
    assert (fresh(table.gm).active, fresh(table.gm).is_gm) == (True, True)
    table.seat("coque", role=Role.GM)
    table.post_twice(table.gm, route, *keys, role="player")
    assert not (fresh(table.gm).active and fresh(table.gm).is_gm)
