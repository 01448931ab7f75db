import re
from datetime import date, timedelta

import pytest
from django.http import Http404

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Membership
from rolnegro.characters.actions import casting, drafting
from rolnegro.characters.models import Character, Reach
from rolnegro.characters.profiles import Profile
from rolnegro.common.refusals import Refused
from rolnegro.members.actions import seating
from rolnegro.notifications import inbox, passes
from rolnegro.notifications.actions import nudge
from rolnegro.notifications.models import Notification, Preferences, Watermark
from rolnegro.pace.actions.pausing import pause_campaign
from rolnegro.pace.driver import drive
from rolnegro.scenes.actions.asking_for_posts import ask_for_post
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Post, Prompt, Stuck
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import answer_test
from tests.factories import by
from tests.notifications.alerting import Party
from tests.pace.moving_time import stopped_clock

pytestmark = pytest.mark.django_db


@pytest.fixture
def clock():
    with stopped_clock() as stopped:
        yield stopped


@pytest.fixture
def party(clock):
    return Party()


def test_turns_in_a_scene_are_one_alert_until_they_are_answered(party, django_assert_max_num_queries):
    prompts = [party.ask(party.greta), party.ask(party.greta)]
    assert [party.bell(one) for one in (party.greta, party.lourdes, party.gm)] == [1, 0, 0]
    with django_assert_max_num_queries(7):
        passes.gather()
    Watermark.objects.all().delete()
    assert party.bell(party.greta) == 1
    assert Notification.objects.count() == 2
    for prompt in prompts:
        answer_test(by(party.greta, 6), prompt, 0)
    assert party.bell(party.greta) == 0
    assert party.read(party.greta) == []


def test_a_post_alerts_only_those_who_may_still_read_it(party, client):
    party.post("Hablo de @Lourdes.", to=party.greta)
    mention = party.post("¿Y @Lourdes?")
    assert [party.bell(one) for one in (party.greta, party.lourdes, party.gm)] == [1, 1, 0]
    client.force_login(party.greta.user)
    assert 'masthead__count">1<' in client.get("/").text
    page = client.get("/notifications/").text
    assert "A private post for you in “El puerto”" in page
    upto = re.search(r'name="upto" value="(.*?)"', page)[1]
    assert "masthead__count" not in client.post("/notifications/seen/", {"upto": upto}, follow=True).text

    Post.unfiltered.filter(key=mention).update(reach=Reach.GM)
    assert party.read(party.lourdes) == []
    Character.objects.filter(player=party.greta).update(player=party.lourdes)
    assert party.read(party.greta) == []


def test_reading_a_post_quiets_its_alert(party, client):
    party.post("¿Y @Lourdes?")
    assert party.bell(party.lourdes) == 1
    client.force_login(party.lourdes.user)
    client.get(inbox.listed(party.lourdes.user_id)[0].path, follow=True)
    assert party.bell(party.lourdes) == 0


def test_a_removed_member_loses_their_alerts(party):
    party.post("¿Y @Lourdes?")
    assert party.bell(party.lourdes) == 1
    seating.remove(by(party.gm), party.lourdes.key, revoke_links=False)
    assert party.bell(party.lourdes) == 0


def test_new_posts_call_once_a_scene_and_only_those_who_ask(party, clock):
    Preferences.objects.create(user=party.greta.user, every_post=True)
    for _ in range(2):
        party.post("Llueve.")
        assert [party.bell(party.greta), party.bell(party.lourdes)] == [1, 0]
    assert Notification.objects.count() == 1
    clock.wait(days=31)
    assert party.bell(party.greta) == Notification.objects.count() == 0


def test_one_reminder_comes_with_a_quarter_of_the_time_left(party, clock):
    party.ask(party.greta)
    drive(party.campaign.pk)
    clock.wait(hours=17)
    assert party.read(party.greta) == ["Your turn in “El puerto”: take a test"]
    clock.wait(hours=1)
    assert party.bell(party.greta) == 1
    assert party.read(party.greta) == ["Time is running out in “El puerto”: take a test"]
    for paused in (True, False):
        pause_campaign(by(party.gm), paused=paused)
        clock.wait(hours=4)
        assert party.bell(party.greta) == 0
    clock.wait(hours=3)
    drive(party.campaign.pk, deadlines=True)
    assert [text for text in party.read(party.greta) if text.startswith("Your deadline passed")]


@pytest.mark.parametrize("why", ["away", "deactivated", "unclaimed", "answered in secret"])
def test_a_reminder_that_nobody_can_be_given_takes_no_lock(party, clock, monkeypatch, why):
    party.ask(party.greta)
    drive(party.campaign.pk)
    assert passes.gather()
    clock.wait(hours=18)
    gathered = []
    monkeypatch.setattr(passes, "gather_campaign", gathered.append)
    assert passes.gather()
    assert gathered == [party.campaign.pk]

    seat = Membership.objects.filter(pk=party.greta.pk)
    if why == "away":
        seat.update(away_from=date(2027, 1, 5), away_until=date(2027, 1, 9))
    elif why == "deactivated":
        User.objects.filter(pk=party.greta.user_id).update(is_active=False)
    elif why == "unclaimed":
        seat.update(user=None)
    else:
        Prompt.unfiltered.update(answered_in_secret=True)
    assert passes.gather()
    assert gathered == [party.campaign.pk]


def test_a_nudge_is_the_gms_and_spares_the_nudged_and_the_absent(party, clock):
    prompt = party.ask(party.greta)
    with pytest.raises(Http404):
        nudge(by(party.lourdes), [prompt])
    nudge(by(party.gm), [prompt])
    assert party.read(party.greta) == ["The GM is waiting for you in “El puerto”: take a test"]
    with pytest.raises(Refused, match="once every 6 hours"):
        nudge(by(party.gm), [prompt])
    clock.wait(hours=6)
    nudge(by(party.gm), [prompt])
    assert party.bell(party.greta) == 1

    today = date(2027, 1, 4)
    Membership.objects.filter(pk=party.lourdes.pk).update(away_from=today, away_until=today + timedelta(1))
    with pytest.raises(Refused, match="nobody to nudge"):
        nudge(by(party.gm), [party.ask(party.lourdes)])
    assert party.bell(party.lourdes) == 0


def test_the_gm_is_told_of_a_draft_and_of_a_stuck_turn(party):
    drafting.save_draft(by(party.greta), None, Profile("Inés"), {"group_fights": {"health": 3}}, submit=True)
    prompt = party.ask(party.greta)
    assert party.read(party.gm) == ["Inés awaits your approval"]
    Prompt.unfiltered.filter(key=prompt).update(stuck=Stuck.DEATH)
    assert "A turn in “El puerto” cannot go on without you: take a test" in party.read(party.gm)
    assert party.read(party.greta) == ["Your turn in “El puerto”: take a test"]


@pytest.mark.parametrize(
    ("reach", "named", "told"),
    [(Reach.GM, [], "gm"), (Reach.NAMED, ["greta"], "gm"), (Reach.NAMED, ["lourdes"], "lourdes")],
)
def test_the_gm_is_told_of_what_a_character_says_to_nobody_else(party, reach, named, told):
    keys = [party.keys[getattr(party, name)] for name in named]
    draft = NewPost(Words("Me guardo la llave."), party.keys[party.greta], reach=reach, recipients=keys)
    write_post(by(party.greta), party.scene, draft)
    for name in ("gm", "greta", "lourdes"):
        private = ["A private post for you in “El puerto”"] if name == told else []
        assert party.read(getattr(party, name)) == private


def test_a_player_is_told_that_their_character_was_returned_and_then_approved(party):
    def submit(key):
        key = drafting.save_draft(
            by(party.greta), key, Profile("Inés"), {"group_fights": {"health": 3}}, submit=True
        )
        return key, Character.objects.get(key=key).revision

    key, revision = submit(None)
    drafting.return_draft(by(party.gm), key, revision, "Menos Lucha.")
    assert [party.bell(one) for one in (party.greta, party.lourdes, party.gm)] == [1, 0, 0]
    assert party.read(party.greta) == ["The GM has returned Inés to you for changes"]
    assert inbox.listed(party.greta.user_id)[0].path.endswith(f"/characters/{key}/")

    key, revision = submit(key)
    assert party.read(party.greta) == []
    drafting.approve(by(party.gm), key, revision)
    assert party.bell(party.greta) == 1
    assert party.read(party.greta) == ["The GM has approved Inés"]


def test_a_player_is_told_of_a_character_that_they_are_given_for_as_long_as_they_have_it(party):
    key = casting.add_character(by(party.gm), Profile("Inés"), {}, player=party.greta.key)
    assert party.read(party.greta) == ["The GM has given you Inés to play"]
    casting.hand_over(by(party.gm), key, party.lourdes.key)
    assert party.read(party.lourdes) == ["The GM has given you Inés to play"]
    assert party.read(party.greta) == []
    casting.hand_over(by(party.gm), key, party.gm.key)
    assert party.read(party.gm) == party.read(party.lourdes) == []


@pytest.mark.parametrize(
    ("on_silence", "outcome"),
    [("play_safe", "your turn was taken for you"), ("excuse", "this is no longer asked of you")],
)
def test_a_missed_deadline_says_whether_anything_was_done_in_ones_name(party, clock, on_silence, outcome):
    type(party.campaign).objects.update(on_silence=on_silence)
    party.ask(party.greta)
    ask_for_post(by(party.gm), party.scene, [party.keys[party.lourdes]], SILENCE)
    drive(party.campaign.pk)
    clock.wait(hours=25)
    drive(party.campaign.pk, deadlines=True)
    assert party.read(party.greta) == [f"Your deadline passed in “El puerto”, and {outcome}: take a test"]
    assert party.read(party.lourdes) == [
        "Your deadline passed in “El puerto”, and this is no longer asked of you: write a post"
    ]
