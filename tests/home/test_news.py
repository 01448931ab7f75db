"""The news page, and the marks behind it."""

import html
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rolnegro.campaigns.models import Action, Role
from rolnegro.characters.actions import drafting
from rolnegro.characters.models import Character
from rolnegro.characters.profiles import Profile
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Post, Prompt, Unread
from rolnegro.scenes.posts.paging import PAGE_SIZE
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.unread import news
from tests.access.visits import cursor_of
from tests.factories import MemberFactory, by, make_character
from tests.play.table import GM, text

POLL = {"HX-Request": "true"}


def narrate(table, words="Llueve."):
    return write_post(by(table.members[GM]), table.scene, NewPost(Words(words)))


def home(table, who="Greta"):
    return table.client(who).get(reverse("home"))


def unread(table, who="Greta"):
    return list(table.members[who].unread.order_by("post_id").values_list("post__key", flat=True))


def buttons(page):
    return [html.unescape(one) for one in re.findall(r'name="upto" value="([^"]+)"', page.text)]


def press(table, upto, who="Greta"):
    return table.client(who).post(reverse("mark_read"), {"upto": upto}, follow=True)


def poll(table, seen="stale"):
    return table.client("Greta").get(table.url("scene", table.scene), {"seen": seen}, headers=POLL)


def test_the_news_lead_with_what_is_owed_and_link_to_the_first_unread_post(table):
    first = narrate(table)
    table.post(GM, "Un secreto.", reach="named", recipients=[table.keys["Lourdes"]])
    table.do(GM, "request_roll", table.scene, who=[table.keys["Greta"]], ability="health", difficulty=4)

    page = home(table)
    assert re.search("Take a test in “La brecha”.*You play.*La brecha 2 unread posts", text(page))
    assert f"?from={first}#post-{first}" in page.text
    assert "La brecha 3 unread posts" in table.read("Lourdes", "campaign")
    assert re.search("You direct Niebla Nothing new", text(home(table, GM)))


def test_a_draft_is_news_to_its_player_and_once_it_is_sent_to_the_gm(table):
    def shown():
        return {who: page for who in table.members if "Inés" in (page := text(home(table, who)))}

    greta, gm = table.members["Greta"], table.members[GM]
    key = drafting.save_draft(by(greta), None, Profile("Inés"), {}, submit=False)
    assert list(shown()) == ["Greta"]

    drafting.save_draft(by(greta), key, Profile("Inés"), {"group_fights": {"health": 3}}, submit=True)
    assert list(shown()) == [GM, "Greta"]
    assert "Your turn Niebla Inés awaits your approval" in shown()[GM]
    assert table.url("character", key) in home(table, GM).text
    assert "Inés Awaiting approval" in shown()["Greta"]

    drafting.return_draft(by(gm), key, Character.objects.get(key=key).revision, "Menos Lucha.")
    assert list(shown()) == ["Greta"]
    assert "Inés Returned by the GM" in shown()["Greta"]


def test_a_mention_reaches_those_named_who_may_read_it(table):
    def mentioned():
        return {who for who in table.members if "You are mentioned" in text(home(table, who))}

    table.post(GM, "@greta, no se lo digas a @Lourdes.", reach="named", recipients=[table.keys["Greta"]])
    assert mentioned() == {"Greta"}
    table.post("Greta", "Vale.", notes=f"@{table.members[GM].name}, ¿tiro?")
    assert mentioned() == {"Greta", GM}


def test_a_page_marks_what_it_shows_and_writes_only_when_it_must(table):
    older, *_ = [narrate(table) for _ in range(PAGE_SIZE + 1)]
    last_page = table.url("scene", table.scene) + "?last=1"
    table.client("Greta").head(table.url("scene", table.scene))
    assert len(unread(table)) == PAGE_SIZE + 1

    page = table.client("Greta").get(last_page).text
    assert (page.count('class="post__new"'), page.count('id="unread"')) == (PAGE_SIZE, 1)
    assert f"?from={older}#unread" in page
    assert unread(table) == [older]
    assert len(unread(table, "Lourdes")) == PAGE_SIZE + 1

    with CaptureQueriesContext(connection) as queries:
        assert "post__new" not in table.client("Greta").get(last_page).text
    assert {query["sql"].lstrip("(").split()[0] for query in queries} == {"SELECT"}

    narrate(table)
    assert poll(table).text.count('class="post__new"') == 1
    assert unread(table) == [older]


def test_a_mark_as_unread_outlasts_polls_and_marking_all_until_the_post_is_opened(table):
    kept, _other = narrate(table), narrate(table)
    drawn_earlier, actions = buttons(home(table))[0], Action.objects.count()
    cursor = cursor_of(table.get("Greta", "scene", table.scene).text)

    assert table.do("Greta", "mark_unread", kept).url == reverse("home")
    assert poll(table, cursor).status_code == 204
    assert poll(table).status_code == 200
    assert "1 unread post Marked by you" in text(press(table, drawn_earlier))
    assert Action.objects.count() == actions

    narrate(table)
    press(table, buttons(home(table))[0])
    assert unread(table) == [kept]
    table.read("Greta", "post", kept)
    assert unread(table) == []


@pytest.mark.parametrize("loser", ["page", "poll", "mark all"])
def test_a_mark_as_unread_wins_a_race(table, loser):
    """It lands between the other request's look at the marks and its write."""
    post = narrate(table)
    upto, overtaken = buttons(home(table))[0], []

    def overtake(execute, sql, *args):
        if sql.startswith('DELETE FROM "scenes_unread"') and not overtaken:
            overtaken.append(table.do("Greta", "mark_unread", post))
        return execute(sql, *args)

    with connection.execute_wrapper(overtake):
        {
            "page": lambda: table.read("Greta"),
            "poll": lambda: poll(table),
            "mark all": lambda: press(table, upto),
        }[loser]()
    assert overtaken
    assert unread(table) == [post]


def test_marking_as_read_takes_only_what_its_button_counted(table):
    narrate(table)
    open_scene(by(table.members[GM]), SceneSetup("El faro", [table.keys["Greta"]]), Words("Amanece."))
    everything, lighthouse, _breach = buttons(home(table))
    late = narrate(table)
    # It was dated before the page was drawn, and committed after.
    counted = Unread.objects.exclude(post__key=late).earliest("since").since
    Unread.objects.filter(post__key=late).update(since=counted + timedelta(microseconds=1))

    assert "El faro" not in text(press(table, lighthouse))
    assert len(unread(table)) == 2
    press(table, everything)
    assert unread(table) == [late]
    assert len(unread(table, "Lourdes")) == 2

    for nonsense in ("", "a\0b", f"{table.scene}/2030-01-01", f"{table.scene}/0001-01-01T00:00+05:00"):
        assert "did not say which posts" in text(press(table, nonsense))
    assert unread(table) == [late]


def test_a_post_lands_on_the_readers_own_day(table):
    Post.unfiltered.filter(key=narrate(table)).update(posted_at=datetime(2026, 3, 10, 23, 30, tzinfo=UTC))
    for who, zone, day in (
        ("Greta", "Europe/Madrid", "11 mar 2026, 00:30"),
        ("Lourdes", "America/Lima", "10 mar 2026, 18:30"),
    ):
        user = table.members[who].user
        user.time_zone, user.language = zone, "es"
        user.save()
        for page in (text(home(table, who)), table.read(who, "campaign"), table.read(who)):
            assert set(re.findall(r"\d+ \w+ \d{4}, \d\d:\d\d", page)) == {day}


def test_more_campaigns_and_scenes_cost_the_news_no_more_queries(table, django_assert_num_queries):
    user = table.members["Greta"].user

    def join(role):
        gm = MemberFactory(role=Role.GM)
        seat = MemberFactory(campaign=gm.campaign, user=user, role=role)
        character = make_character(gm, seat if role == Role.PLAYER else None, "Inés")
        for title in ("El faro", "El muelle"):
            key = open_scene(
                by(gm), SceneSetup(title, [character.key], open_to_spectators=True), Words("Amanece.")
            )
            post = Post.unfiltered.get(scene__key=key)
            addressed = {
                name: getattr(post, name) for name in ("scene", "action", "sequence", "author", "reach")
            }
            Prompt.unfiltered.create(kind="test", character=character, **addressed)

    join(Role.PLAYER)
    home(table)
    with CaptureQueriesContext(connection) as one_campaign:
        home(table)
    count = len(one_campaign)
    for role in (*Role, *Role):
        join(role)
    with django_assert_num_queries(count):
        page = text(home(table))
    assert (page.count("1 unread post"), page.count("Take a test in")) == (14, 10)
    assert count <= 10
    assert len(news.for_user(user.pk)) == 8
