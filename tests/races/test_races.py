"""Processes that write to one game at the same instant, on SQLite and on PostgreSQL."""

from functools import reduce
from unittest import mock

import pytest
from django.utils import timezone

from combat.ability_tests import AbilityTest
from combat.effects import applied
from combat.sheets import Sheet
from rolnegro.campaigns.dice import scripted
from rolnegro.characters.models import LedgerLine
from rolnegro.common.keys import new_key
from rolnegro.common.richtext.plain import to_text
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.pace.driver import drive
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Post, Prompt, Roll
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import ask_for_test
from rolnegro.systems.gumshoe.fights.kind import GroupFight
from tests.factories import by
from tests.play.table import GM, Table
from tests.races.racing import Job, race
from tests.votes.table import VotingTable

pytestmark = pytest.mark.usefixtures("shared_database")

TOO_LATE = "That decision is no longer open"


def sender(table, who, route, key, /, *, dice=(), **data):
    """A filled-in form, from someone already signed in. Its dice show `dice`, and rolling any more is a crash."""
    client, script = table.client(who), scripted(*dice)

    def send():
        with mock.patch("rolnegro.campaigns.dice.randbelow", lambda sides: script(sides) - 1):
            return client.post(table.url(route, key), {"form_key": new_key(), **data})

    return send


def plain_test(table, who, spend, face, **more):
    form = {"who": table.keys["Greta"], "ability": "fighting", "difficulty": 4, "spend": spend}
    return sender(table, who, "roll_test", table.scene, dice=[face], **form, **more)


def rolls(table):
    return Roll.unfiltered.filter(post__scene__campaign=table.campaign)


def events(table, code):
    entries = CombatLogEntry.unfiltered.filter(encounter__key=table.fight)
    return [
        event for entry in entries for event in GroupFight.events.load(entry.events) if event.code == code
    ]


def check_the_books(table):
    """Each sheet equals its ledger, and the campaign's actions are numbered without a gap."""
    for name, key in table.keys.items():
        lines = LedgerLine.unfiltered.filter(character__key=key).order_by("pk")
        assert reduce(lambda sheet, line: applied(line.effect, sheet), lines, Sheet()) == table.sheet(name)
    table.campaign.refresh_from_db()
    sequences = table.campaign.actions.order_by("pk").values_list("sequence", flat=True)
    assert list(sequences) == list(range(1, table.campaign.sequence + 1))


@pytest.mark.parametrize("spend", [1, 4])
def test_two_fights_and_plain_tests_never_overspend_one_pool(spend):
    table, prompts = Table(), []
    for scene in (
        table.scene,
        open_scene(by(table.members[GM]), SceneSetup("Otra", list(table.keys.values()))),
    ):
        table.scene = scene
        table.start()
        prompts.append(Prompt.unfiltered.get(topic=table.fight, character__name="Greta").key)

    replies = race(
        *(sender(table, "Greta", "prompt", prompt, spend=spend) for prompt in prompts),
        *(plain_test(table, who, spend, 3, body="Golpeo.") for who in ("Greta", "Greta", "Greta", GM, GM)),
    )

    paid = [reply.status == 302 for reply in replies]
    assert sum(paid) == 6 // spend
    assert table.sheet("Greta").points("fighting") == 6 % spend
    for reply in replies:
        refusal = f"You cannot spend {spend} of Fighting: the pool has {6 % spend}."
        assert reply.status == 302 or (reply.status == 422 and refusal in reply.text), reply
    assert [Prompt.unfiltered.get(key=prompt).answered for prompt in prompts] == paid[:2]
    assert rolls(table).count() == sum(paid[2:])
    check_the_books(table)


def a_post(table, key):
    form = {"body": "Una vez.", "speaker": table.keys["Greta"], "reach": "everyone"}
    return sender(table, "Greta", "new_post", table.scene, form_key=key, **form)


def a_test(table, key):
    return plain_test(table, "Greta", 1, 3, form_key=key)


def a_turn(table, key):
    table.start()
    table.spend(1, 1)
    return sender(table, "Greta", "prompt", table.prompt("Greta", "roll"), dice=[4], form_key=key)


@pytest.mark.parametrize(("form", "dice", "left"), [(a_post, 0, 6), (a_test, 1, 5), (a_turn, 1, 5)])
def test_one_form_from_several_processes_acts_once(form, dice, left):
    table = Table()
    send = form(table, new_key())
    posts = Post.unfiltered.filter(scene__campaign=table.campaign)
    actions_before, posts_before = table.campaign.actions.count(), posts.count()

    replies = race(*[send] * 4)

    assert {(reply.status, reply.location) for reply in replies} == {(302, replies[0].location)}
    assert (table.campaign.actions.count(), posts.count()) == (actions_before + 1, posts_before + 1)
    assert rolls(table).count() == dice
    assert table.sheet("Greta").points("fighting") == left
    check_the_books(table)


def test_simultaneous_declarations_all_succeed_and_lock_once():
    table = Table(("Greta", "Lourdes", "Fabian", "Héctor"))
    table.start(agreed="")

    def all_answer(kind, field, values):
        return race(
            *(
                sender(table, name, "prompt", table.prompt(name, kind), **{field: value})
                for name, value in zip(table.names, values, strict=True)
            )
        )

    replies = all_answer("vote", "objective", ["break_through"] * 4) + all_answer(
        "spend", "spend", [0, 1, 2, 3]
    )

    assert [reply.status for reply in replies] == [302] * 8
    assert len(events(table, "voted")) == len(events(table, "spent")) == 4
    assert len(events(table, "spends_locked")) == 1
    assert [fighter.spend for fighter in table.view.fighters.values()] == [0, 1, 2, 3]
    assert [table.sheet(name).points("fighting") for name in table.names] == [6, 5, 4, 3]
    assert [prompt.kind for prompt in table.sight.awaited] == ["roll"] * 4
    check_the_books(table)


def in_a_fight(table):
    table.start()
    table.spend(1, 1)
    return table.prompt("Greta", "roll")


def asked_by_the_gm(table):
    ask_for_test(by(table.members[GM]), table.scene, [table.keys["Greta"]], AbilityTest("fighting", 4))
    return table.prompt("Greta", "test")


@pytest.mark.parametrize("ask", [in_a_fight, asked_by_the_gm])
def test_different_forms_for_one_prompt_roll_once_and_the_losers_keep_their_words(ask):
    table = Table()
    prompt, rollers = ask(table), {4: "Greta", 5: "Greta", 6: GM}

    replies = race(
        *(
            sender(table, who, "prompt", prompt, dice=[face], spend=1, body=f"Intento {face}.")
            for face, who in rollers.items()
        )
    )

    by_face = dict(zip(rollers, replies, strict=True))
    [winner] = [face for face, reply in by_face.items() if reply.status == 302]
    assert [(roll.faces, to_text(roll.post.body)) for roll in rolls(table)] == [
        ([[6, winner]], f"Intento {winner}.")
    ]
    for face in rollers.keys() - {winner}:
        assert by_face[face].status in {409, 422}
        assert TOO_LATE in by_face[face].text
        assert f"Intento {face}." in by_face[face].text
    assert table.sheet("Greta").points("fighting") == 5
    check_the_books(table)


def overdue(table):
    """Greta has yet to roll, and her deadline has passed."""
    prompt = in_a_fight(table)
    Prompt.unfiltered.filter(key=prompt).update(due_at=timezone.now())
    return prompt


def clock(table, face):
    def tick():
        with table.loaded_dice(face):
            drive(table.campaign.pk, deadlines=True)

    return Job(tick)


def test_a_player_who_races_their_own_deadline_and_two_clocks_gets_one_turn():
    table = Table()
    roll = sender(table, "Greta", "prompt", overdue(table), dice=[6], body="Llego a tiempo.")

    own, *_ = race(roll, clock(table, 5), clock(table, 4))

    [rolled] = rolls(table)
    assert len(events(table, "rolled")) == 1
    if own.status == 302:
        assert (rolled.faces, rolled.action.automatic) == ([[6, 6]], "")
    else:
        assert (rolled.action.automatic, "Llego a tiempo." in own.text) == ("deadline", True)
    check_the_books(table)


def test_two_clocks_take_an_overdue_turn_once():
    table = Table()
    overdue(table)
    race(clock(table, 5), clock(table, 4))

    assert [roll.action.automatic for roll in rolls(table)] == ["deadline"]
    assert (len(events(table, "rolled")), len(events(table, "toll_paid"))) == (1, 1)
    check_the_books(table)


def test_the_last_votes_at_once_post_one_result():
    table = VotingTable()
    key = table.ask()
    replies = race(
        *(
            sender(table, name, "cast_vote", key, voter=table.keys[name], options=0)
            for name in table.names * 2
        )
    )

    assert [reply.status for reply in replies] == [302] * 6
    [result] = Post.unfiltered.filter(scene__key=table.scene, voice="rules")
    assert len(result.notice.counts[0].voters) == 3
    check_the_books(table)
