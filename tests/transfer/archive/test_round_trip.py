"""The whole access world goes out and comes in: here, as a copy, and through the other kind of database."""

import json
import re
from contextlib import ExitStack
from dataclasses import replace

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from combat.fight import commands as c
from rolnegro.campaigns.models import Campaign, Invitation
from rolnegro.characters.models import Character
from rolnegro.common.richtext.cleaning import cleaned
from rolnegro.encounters import history
from rolnegro.encounters.actions import playing, undoing
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import Encounter
from rolnegro.hosting import clock
from rolnegro.notifications.models import Notification
from rolnegro.pace.actions.standing_orders import set_orders
from rolnegro.pace.deadlines import all_awaited, update_deadlines
from rolnegro.pace.orders import Orders
from rolnegro.scenes.actions.editing import edit_post
from rolnegro.scenes.models import Passage, Post, PostWords, Prompt
from rolnegro.scenes.posts.amending import version
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.transfer.archive.tables import all_tables
from rolnegro.transfer.threads.models import Origin
from tests.access.roles import GM, PLAYER
from tests.access.visits import rolled_back
from tests.access.world import World
from tests.factories import UserFactory, by
from tests.races.conftest import empty_postgres, site_database
from tests.replays import replayed
from tests.transfer.archive.files import exported, imported, unpacked

pytestmark = pytest.mark.django_db


@pytest.fixture(scope="module")
def origin(django_db_setup, django_db_blocker):
    """The world is gone by the time that a test runs, as on another server."""
    with django_db_blocker.unblock(), rolled_back():
        world = replayed(World)
        set_orders(world.by(PLAYER), world.keys["greta"], Orders())
        world.post(GM, "harbour", "Respondo.", sources=world.named("public_post"))
        shown = Post.unfiltered.filter(images__key=world.keys["public_image"]).get()
        edit_post(world.by(GM), shown.key, Words(cleaned(f"{shown.body}<p>Y llueve.</p>")), version(shown))
        Origin.objects.create(post=shown, fingerprint="f" * 32, source_id="7", private=False)
        gm = world.members[GM]
        update_deadlines(all_awaited(gm.campaign, timezone.now()))
        world.archive = exported(gm.campaign, by=gm)
        world.private = [
            *Invitation.objects.values_list("token", flat=True),
            str(gm.user.key),
            gm.user.password,
        ]
        world.indexed = searchable()
    return world


def searchable():
    texts = PostWords.objects, Passage.unfiltered
    return [list(rows.order_by("pk").values_list("in_order", flat=True)) for rows in texts]


def lasting(archive):
    """Without what an import changes: the pause, and the clocks of awaited prompts, which the pause stops."""
    content = unpacked(archive)
    del content["manifest"]["exported_at"], content["campaign"][0]["paused_at"]
    for prompt in content["prompts"]:
        if not (prompt["closed_by"] or prompt["answered"] or prompt["optional"]):
            del prompt["due_at"], prompt["time_left"], prompt["paced"]
    return content


def there_and_out(archive):
    campaign = imported(archive)
    return exported(campaign, by=campaign.memberships.get(user__isnull=False))


def assert_same(first, second):
    assert first.keys() == second.keys()
    for name in first:
        assert first[name] == second[name], name


def test_the_world_fills_every_table_and_gives_away_no_account(origin):
    content = unpacked(origin.archive)
    assert [table.name for table in all_tables() if not content[table.name]] == []
    assert {one["kind"] for one in content["encounters"] if not one["ended"]} == set(ENCOUNTER_KINDS)
    text = str(content)
    assert [secret for secret in [*origin.private, "Otra mesa"] if secret in text] == []


def test_it_arrives_whole_paused_and_quiet_and_a_copy_plays_by_itself(origin, client):
    again = there_and_out(origin.archive)
    assert_same(lasting(again), lasting(origin.archive))
    first = Campaign.objects.get()
    assert first.paused_at
    assert first.memberships.get(user__isnull=False).key == origin.members[GM].key
    assert searchable() == origin.indexed
    assert clock.tick()
    assert not Notification.objects.filter(seen=False).exists()

    user = UserFactory()
    copy = imported(origin.archive, user)
    gm = copy.memberships.get(user=user)
    before, after = lasting(again), lasting(exported(copy, by=gm))
    new = {
        old[name]: row[name]
        for table in all_tables()
        for old, row in zip(before[table.name], after[table.name], strict=True)
        for name in {"key", "topic"} & old.keys()
    }
    assert not new.keys() & new.values()
    for name in ("manifest", *(table.name for table in all_tables())):
        renamed = re.sub("[a-z0-9]+", lambda word: new.get(word[0], word[0]), json.dumps(before[name]))
        assert json.loads(renamed) == after[name], name
    assert not {
        text[at : at + 12] for text in re.findall("[a-z0-9]{12,}", str(after)) for at in range(len(text))
    } & {*new}

    prompt = Prompt.unfiltered.filter(scene__campaign=copy, kind="roll", closed_by=None).earliest("pk")
    fight, posts = Encounter.objects.get(key=prompt.topic), Post.unfiltered.count()
    state = history.state(fight)
    sheet = sheet_of(prompt.character)
    playing.answer(by(gm, 6), prompt.key, c.Roll(prompt.character.key))
    assert Post.unfiltered.count() > posts
    assert history.state(fight) != state
    undoing.undo(by(gm), fight.key, history.undoable(fight).key)
    load = ENCOUNTER_KINDS[fight.kind].states.load
    assert load(history.state(fight)) == replace(load(state), undone={prompt.character.key: ()})
    assert sheet_of(Character.objects.get(pk=prompt.character_id)) == sheet

    client.force_login(user)
    for kind in ENCOUNTER_KINDS:
        scene = Encounter.objects.filter(scene__campaign=copy, kind=kind, ended=None).earliest("pk").scene
        assert client.get(reverse("scene", args=[copy.key, scene.key])).status_code == 200
    assert_same(lasting(exported(first, by=origin.members[GM])), before)


@pytest.mark.postgres
def test_it_crosses_to_the_other_database_and_back(origin, tmp_path):
    with ExitStack() as elsewhere:
        url = elsewhere.enter_context(empty_postgres()) if connection.vendor == "sqlite" else ""
        elsewhere.enter_context(site_database(tmp_path, url))
        across = there_and_out(origin.archive)
    assert_same(lasting(across), lasting(origin.archive))
    assert_same(lasting(there_and_out(across)), lasting(origin.archive))
