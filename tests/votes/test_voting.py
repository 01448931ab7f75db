"""Who votes, and who knows how."""

import pytest

from combat.cards import Severity
from combat.sheet_edits import SheetEdit
from rolnegro.campaigns.models import Role
from rolnegro.characters.models import Character
from rolnegro.decks.models import CardKind
from rolnegro.scenes.models import Unread
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.sheets.actions import adjust
from tests.access.visits import ONE_USE, cursor_of
from tests.factories import by, make_character
from tests.play.table import GM
from tests.votes.table import JUDGE, PUB, QUESTION, SHIP


def test_a_vote_can_change_until_the_last_one_closes_it(table):
    table.ask()
    table.vote("Greta", SHIP)
    table.vote("Lourdes", SHIP)
    before = table.get("Fabian", "scene", table.scene).text
    table.vote("Greta", JUDGE)
    assert cursor_of(table.get("Fabian", "scene", table.scene).text) != cursor_of(before)
    assert "El barco Lourdes 1 La casa del juez Greta 1 La taberna 0" in table.read("Fabian")
    assert "Your turn" not in table.read("Greta")

    table.vote("Fabian", JUDGE)
    assert table.tally() == [["Lourdes"], ["Greta", "Fabian"], [], []]
    assert (table.asked("ballot"), table.asked("tie")) == (set(), set())
    assert Unread.objects.filter(member=table.members["Greta"], post__voice="rules").exists()

    table.rebuffed("Lourdes", "cast_vote", table.question, status=302, voter=table.keys["Lourdes"], options=2)
    page = table.read("Lourdes")
    assert "That vote has already closed" in page
    assert "The vote goes to: La casa del juez" in page


def test_two_taps_on_the_last_vote_post_one_result_and_no_complaint(table):
    table.ask()
    table.vote("Greta", SHIP)
    table.vote("Lourdes")
    first, second = (table.vote("Fabian", SHIP, form_key="same")["Location"] for _ in range(2))
    assert first == second
    assert table.tally() == [["Greta", "Fabian"], [], [], ["Lourdes"]]
    assert "already closed" not in table.read("Fabian")


def test_several_choices_each_count(table):
    table.ask(vote_several="on")
    table.vote("Greta", SHIP, PUB, PUB)
    table.vote("Lourdes", PUB)
    table.vote("Fabian", SHIP, abstain=1)
    assert table.tally() == [["Greta"], [], ["Greta", "Lourdes"], ["Fabian"]]


@pytest.mark.parametrize(
    ("voter", "options", "reason"),
    [
        ("Greta", [SHIP, PUB], "no longer on offer"),
        ("Greta", [3], "no longer on offer"),
        ("Greta", [], "Tick at least one option"),
        ("Lourdes", [SHIP], "cannot vote as that character"),
    ],
)
def test_a_bad_ballot_changes_nothing(table, voter, options, reason):
    key = table.ask()
    table.rebuffed("Greta", "cast_vote", key, status=302, voter=table.keys[voter], options=options)
    assert reason in table.read("Greta")


def test_a_secret_ballot_shows_to_nobody_else_until_the_vote_closes(table):
    table.seat("spectator", Role.SPECTATOR)
    table.restage(*table.names, open_to_spectators="on")
    table.ask(vote_secret="on")

    def pages():
        seen = [table.get(who, "scene", table.scene).text for who in ("Lourdes", "spectator")]
        gm = [
            table.get(GM, "scene", table.scene).text,
            table.get(GM, "panel").text,
            table.get(GM, "prompt", table.prompt("Greta", "ballot")).text,
        ]
        return [
            ONE_USE.sub("", one) for one in (*seen, *(one.replace(str(cursor_of(one)), "") for one in gm))
        ]

    table.vote("Greta", SHIP)
    pages()  # It marks posts as read.
    before = pages()
    assert "Have voted: Greta" in table.read("Lourdes")
    for options in [PUB], [], [JUDGE]:
        table.vote("Greta", *options)
        assert pages() == before
    assert 'value="1" aria-pressed="true"' in table.get("Greta", "scene", table.scene).text

    table.do("Greta", "close_vote", table.question)
    assert "La casa del juez: 1 Greta" in table.read("Lourdes")


def test_a_gm_who_views_as_a_character_does_not_learn_their_secret_ballot(table):
    table.ask(vote_secret="on")
    table.vote("Greta", SHIP)
    table.do(GM, "view_as", character=table.keys["Greta"])
    page = table.get(GM, "scene", table.scene).text
    assert "Greta has voted" in page
    assert 'aria-pressed="true"' not in page


def test_a_private_vote_leaves_no_trace_for_anyone_else(table):
    def pages():
        found = [table.get("Fabian", "scene", table.scene), table.client("Fabian").get("/")]
        return [ONE_USE.sub("", one.text) for one in (*found, table.get("Fabian", "search", q="barco"))]

    before = pages()
    key = table.ask(reach="named", recipients=[table.keys["Lourdes"]])
    assert (table.asked("ballot"), pages()) == ({"Greta", "Lourdes"}, before)
    table.rebuffed("Fabian", "cast_vote", key, status=404, voter=table.keys["Fabian"], options=[SHIP])
    table.vote("Greta", SHIP)
    table.vote("Lourdes", PUB)
    assert pages() == before
    table.answer(GM, "tie", option=1)
    assert pages() == before
    assert "The GM breaks the tie: La taberna" in table.read("Lourdes")


def test_each_of_a_players_characters_has_a_ballot_if_it_reads_the_post(table):
    table.keys["Reme"] = make_character(table.members[GM], table.members["Greta"], "Reme").key
    table.restage("Greta", "Lourdes", "Reme")
    table.ask()
    table.vote("Reme", PUB, by="Greta")
    page = table.read("Greta")
    assert ("How does Greta vote?" in page, "Reme has voted" in page) == (True, True)
    table.do(GM, "close_vote", table.question)

    table.ask("Lourdes", reach="named", recipients=[table.keys["Reme"]])
    page = table.read("Greta")
    assert ("How does Greta vote?" in page, "How does Reme vote?" in page) == (False, True)
    table.rebuffed("Greta", "cast_vote", table.question, status=302, voter=table.keys["Greta"], options=0)


def test_a_newcomer_who_reads_the_question_may_vote_and_is_not_awaited(table):
    table.restage("Greta", "Lourdes")
    table.restage("Greta")
    table.keys["Reme"] = make_character(table.members[GM], table.seat("Reme"), "Reme").key
    table.ask()
    table.restage("Greta", "Reme", past="yes")
    page = table.read("Reme")
    assert ("How does Reme vote?" in page, "Your turn" in page) == (True, False)
    table.vote("Reme", PUB)
    table.vote("Reme", SHIP)
    table.vote("Greta", SHIP)
    assert table.tally() == [["Greta", "Reme"], [], [], []]


def test_a_newcomer_without_the_past_learns_neither_the_question_nor_the_result(table):
    table.restage("Greta", "Lourdes")
    table.ask()
    table.restage(*table.names)
    assert QUESTION not in table.read("Fabian")
    table.vote("Greta", SHIP)
    assert "Waiting for" not in table.read("Fabian")
    table.vote("Lourdes", PUB)
    assert ["Break the tie" in table.read(name) for name in ("Greta", "Fabian")] == [True, False]
    table.answer(GM, "tie", option=0)
    assert "barco" not in table.read("Fabian")


@pytest.mark.parametrize("how", ["leaves", "dies", "loses their player"])
def test_whoever_is_gone_is_not_awaited_and_a_vote_that_they_cast_stands(table, how):
    injury = save_card(by(table.members[GM]), CardDraft("Rasguño", CardKind.INJURY, Severity.MINOR))

    def goes(name, *staying):
        if how == "leaves":
            table.restage(*staying)
        elif how == "dies":
            for _ in range(3):
                adjust(by(table.members[GM]), table.keys[name], SheetEdit(), "Fuera de escena", deal=injury)
            assert Character.objects.get(key=table.keys[name]).is_dead
            table.post(GM, "Cae.")
        else:
            table.do(GM, "hand_over", table.keys[name], player="")

    table.ask()
    table.vote("Lourdes", PUB)
    goes("Lourdes", "Greta", "Fabian")
    assert "You can change it" not in table.get("Lourdes", "scene", table.scene).text
    table.vote("Greta", PUB)
    goes("Fabian", "Greta")
    assert table.tally() == [[], [], ["Greta", "Lourdes"], ["Fabian"]]


def test_a_ballot_follows_its_character_to_another_player(table):
    table.ask(vote_secret="on")
    table.vote("Lourdes", PUB)
    table.do(GM, "hand_over", table.keys["Lourdes"], player=table.members["Fabian"].key)
    table.vote("Lourdes", SHIP, by="Fabian")
    table.do(GM, "close_vote", table.question)
    assert table.tally()[SHIP] == ["Lourdes"]


def test_the_gm_can_vote_for_a_character_which_is_told_or_stop_waiting(table):
    table.ask()
    table.vote("Greta", SHIP)
    table.answer("Lourdes", "ballot", by=GM, options=[SHIP])
    table.answer("Fabian", "ballot", by=GM, choice="waive")
    assert "El barco: 2 Greta, Lourdes (by the GM)" in table.read("Lourdes")


def test_an_encounters_turn_comes_before_the_vote_and_keeps_the_writing_box(table):
    table.ask()
    table.start()
    page = table.read("Greta")
    assert "Your turn: declare a spend" in page
    assert page.index("How does Greta vote?") < page.index("El perro", page.index("How does Greta vote?"))
    table.vote("Greta", SHIP)
    assert table.asked("spend") == set(table.names)
