"""Putting a question in a post, and what becomes of it with that post."""

import json

import pytest

from rolnegro.characters.models import Character
from rolnegro.scenes.models import Post, Prompt
from rolnegro.votes.asking import MOST_OPEN
from rolnegro.votes.notices import Question
from sombra.sheets import Sheet
from tests.factories import make_sombra
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, text
from tests.systems.sombra.table import SCORES, SUCCESS
from tests.transfer.archive.files import exported, imported
from tests.votes.table import ASKING, JUDGE, QUESTION, SHIP

OPTIONS = ("El barco", "La casa del juez", "La taberna")


def refused(table, who="Greta", **data):
    usual = {"body": "Hablemos.", "speaker": table.keys.get(who, "director"), "reach": "everyone"}
    return table.rebuffed(who, "new_post", table.scene, **usual | ASKING | data)


def test_the_question_goes_in_the_post_and_asks_every_character_who_reads_it(table):
    post = Post.unfiltered.get(key=table.ask(vote_several="on"))
    assert (post.body, post.notice) == ("<p>Hay que decidirse.</p>", Question(QUESTION, OPTIONS, True))
    assert table.asked("ballot") == {"Greta", "Lourdes", "Fabian"}
    assert "Your turn: vote" in table.read("Lourdes")
    assert "Your turn Niebla Vote" in text(table.client("Lourdes").get("/"))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ({"vote_question": " "}, "Write the question"),
        ({"vote_options": "El barco"}, "at least two options"),
        ({"vote_options": "Sí\nsi"}, "are the same"),
        ({"vote_options": "\n".join("abcdefghijk")}, "10 options"),
        ({"vote_options": "a\n" + "b" * 101}, "100 characters"),
        ({"vote_question": "x" * 201}, "200 characters"),
        ({"reach": "gm"}, "Nobody could vote"),
    ],
)
def test_a_bad_vote_comes_back_with_its_reason_and_all_that_was_typed(table, data, reason):
    page = refused(table, GM, **data)
    assert reason in str(errors_on(page))
    assert all(line.strip() in page.text for line in (ASKING | data)["vote_options"].splitlines())
    assert "Hablemos." in page.text


def test_an_opened_tool_that_is_left_empty_asks_nothing(table):
    table.post("Greta", "Nada.", vote_question="", vote_options="", vote_secret="on")
    assert table.asked("ballot") == set()


def test_a_member_has_only_so_many_votes_open(table):
    for _ in range(MOST_OPEN):
        table.ask()
    assert "Close one first" in str(errors_on(refused(table)))
    table.ask("Lourdes")


def test_a_roll_in_the_same_post_is_kept_and_a_hidden_one_leaves_no_trace(table):
    make_sombra(table.members[GM], Character.objects.get(name="Greta"), Sheet(SCORES))
    table.ask(dice=SUCCESS, trait="notice")
    tested, asking = Post.unfiltered.order_by("pk")
    assert (bool(tested.body), tested.unfiltered_rolls.count(), asking.notice.text) == (True, 1, QUESTION)

    table.ask(dice=SUCCESS, trait="notice", hidden="on")
    [shown] = Post.unfiltered.filter(pk__gt=asking.pk, reach="everyone")
    assert (bool(shown.body), shown.notice.text) == (True, QUESTION)


def test_editing_the_post_leaves_the_options_and_the_ballots(table):
    key = table.ask()
    table.vote("Lourdes", JUDGE)
    form = form_on(table.get("Greta", "edit_post", key))
    table.do("Greta", "edit_post", key, **form | {"body": "Otra cosa.", "vote_options": "Sí\nNo"})
    assert Post.unfiltered.get(key=key).notice.options == OPTIONS
    assert "La casa del juez Lourdes 1" in table.read("Fabian")


@pytest.mark.parametrize("more", [{}, {"body": ""}, {"body": "", "dice1_notation": "1d6", "dice": [2]}])
def test_deleting_the_post_withdraws_the_vote(table, more):
    key = table.ask(**more)
    table.vote("Lourdes", JUDGE)
    table.do("Greta", "delete_post", key)
    assert (table.asked("ballot"), table.results()) == (set(), [])
    assert "barco" not in table.read("Lourdes")
    assert "Adónde" not in table.read("Lourdes", "search", q="barco")
    table.do("Fabian", "cast_vote", key, voter=table.keys["Fabian"], options=[SHIP])
    assert "That vote has already closed" in table.read("Fabian")

    table.do(GM, "restore_post", key)
    assert all(words in table.read("Lourdes") for words in ("barco", "A vote was withdrawn"))
    assert table.asked("ballot") == set()


def test_the_question_and_its_result_are_found_and_are_in_a_book_without_dice(table):
    table.ask(body="", vote_question="¿Vamos <b>ya</b>?")
    assert "¿Vamos <b>ya</b>? El barco" in table.read("Fabian", "search", q="taberna")
    for name in table.names:
        table.vote(name, JUDGE)
    assert table.read("Fabian", "search", q="juez").count("¿Vamos") == 2
    book = table.read("Fabian", "printable_book", eyes="own")
    assert "El barco · La casa del juez · La taberna" in book
    assert "The vote goes to: La casa del juez" in book


def test_an_archive_keeps_an_open_vote_which_can_be_found_and_closed(table):
    table.ask()
    table.vote("Lourdes", JUDGE)
    archive, campaign = exported(table.campaign), type(table.campaign).objects
    table.campaign = campaign.get(key=imported(archive, table.members[GM].user).key)
    copy = Post.unfiltered.get(scene__campaign=table.campaign)
    assert Prompt.unfiltered.filter(topic=copy.key, closed_by=None).count() == 3
    assert QUESTION in table.read(GM, "search", q="taberna")
    table.do(GM, "close_vote", copy.key)
    assert table.tally() == [[], ["Lourdes"], [], ["Greta", "Fabian"]]


def test_a_draft_that_is_only_a_vote_is_listed_by_its_words(table):
    address, values = table.url("new_post", table.scene), {name: [typed] for name, typed in ASKING.items()}
    copy = {"draft_key": "a", "draft_at": 1, "form": address, "page": address, "values": json.dumps(values)}
    table.send("Greta", "draft_copies", **copy)
    assert QUESTION in table.read("Greta", "saved_drafts")
