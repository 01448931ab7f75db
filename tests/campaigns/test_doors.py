"""For each page that writes: the wrong person, a GET and a bad key all change nothing."""

import pytest

from rolnegro.campaigns.models import Action, Role
from rolnegro.characters.actions.drafting import save_draft
from rolnegro.characters.models import Character
from rolnegro.characters.profiles import Profile
from rolnegro.members.actions.inviting import invite
from tests.campaign_setup.test_configuring import SETTINGS
from tests.factories import MemberFactory, by, make_character

PEOPLE = {"gm", "player", "other", "spectator", "removed", "outsider"}
# Route, what its key names, who may send it, and a form that would work.
WRITES = [
    ("campaign_settings", None, ["gm"], SETTINGS),
    ("abilities", None, ["gm"], {"name": "Tarot", "group": "focus"}),
    ("edit_ability", "ability", ["gm"], {"name": "Tarot", "group": "focus"}),
    ("invite", None, ["gm"], {"role": "gm"}),
    ("revoke_invitation", "invitation", ["gm"], {}),
    ("member", "seat", ["gm"], {"role": "gm"}),
    ("remove_member", "seat", ["gm"], {}),
    ("leave", None, ["player", "other", "spectator", "gm"], {}),
    ("new_draft", None, ["player", "other", "gm"], {"name": "Inés"}),
    ("edit_draft", "draft", ["player"], {"name": "Inés"}),
    ("delete_draft", "draft", ["player", "gm"], {}),
    ("review_draft", "draft", ["gm"], {"approve": "", "revision": "seen"}),
    ("new_character", None, ["gm"], {"name": "Inés"}),
    ("edit_character", "character", ["player", "gm"], {"name": "Inés", "description": "Tall."}),
    ("hand_over", "character", ["gm"], {"player": ""}),
    ("list_character", "character", ["gm"], {"listed": ""}),
    ("adjust_character", "character", ["gm"], {"reason": "A gift", "pushes": 3, "seen_pushes": 2}),
]


def key_of(kind, gm, player):
    match kind:
        case "invitation":
            return invite(by(gm), Role.PLAYER)
        case "seat":
            return player.key
        case "character":
            return make_character(gm, player, "Lourdes").key
        case "draft":
            key = save_draft(by(player), None, Profile("Inés"), {"group_fights": {"health": 3}}, submit=True)
            Character.objects.update(revision="seen")
            return key
    return "driving"


@pytest.mark.parametrize(("route", "kind", "allowed", "form"), WRITES, ids=[write[0] for write in WRITES])
def test_only_the_right_person_writes_and_only_by_post(table, route, kind, allowed, form):
    keys = [key_of(kind, table.gm, table.player)] if kind else []
    rightful, before = getattr(table, allowed[0]), Action.objects.count()
    for name in sorted(PEOPLE - set(allowed)):
        assert table.get(getattr(table, name), route, *keys).status_code in {404, 405}, name
        assert table.post(getattr(table, name), route, *keys, **form).status_code == 404, name
    assert table.get(rightful, route, *keys, **form).status_code in {200, 405}
    assert Action.objects.count() == before
    assert table.post(rightful, route, *keys, **form).status_code == 302
    assert Action.objects.count() == before + 1


KEYED = [write for write in WRITES if write[1]]


@pytest.mark.parametrize(("route", "kind", "allowed", "form"), KEYED, ids=[write[0] for write in KEYED])
def test_a_key_that_is_not_of_this_campaign_is_missing(table, route, kind, allowed, form):
    keys = ["nothing"]
    if kind != "ability":
        keys.append(key_of(kind, table.outsider, MemberFactory(campaign=table.outsider.campaign)))
    for key in keys:
        assert table.post(getattr(table, allowed[0]), route, key, **form).status_code == 404
    assert not table.campaign.actions.exists()
