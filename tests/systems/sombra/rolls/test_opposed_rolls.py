"""Opposed rolls by post."""

import re

import pytest

from rolnegro.characters.models import Character
from rolnegro.scenes.models import Post, Prompt, Roll
from sombra.sheets import Sheet
from sombra.tables import Location
from tests.access.onlookers import CLOCK, RANDOM
from tests.access.visits import rolled_back
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, text
from tests.replays import replayed
from tests.systems.sombra.table import BETTER, FAILURE, SUCCESS, THUG, WATCHER, SombraTable

LOURDES, BOTH = {"Lourdes": "notice"}, {"Lourdes": "notice", THUG: "perception"}


@pytest.fixture
def table(db):
    return replayed(SombraTable)


def ranking():
    last = Post.unfiltered.latest("pk").notice
    return [(one.place, one.name) for one in last.placings] if last.code == "ranking" else None


def test_each_opponent_rolls_what_was_asked_and_the_last_brings_the_ranking(table):
    table.roll_as("Greta", against=BOTH, reason="Pasar sin ruido", dice=SUCCESS)
    prompt = table.prompt("Lourdes", "oppose")
    page = table.get("Lourdes", "scene", table.scene)
    assert "Notice, against Greta" in text(page)
    table.rebuffed("Greta", "prompt", prompt, grades=0, status=404)

    table.do("Lourdes", "prompt", prompt, dice=BETTER, **form_on(page, prompt) | {"body": "¿Quién va?"})
    assert (ranking(), table.asked("oppose")) == (None, {THUG})
    table.rebuffed("Lourdes", "prompt", prompt, grades=-6, status=409)
    table.answer(THUG, "oppose", by=GM, grades=2, dice=SUCCESS)

    assert (ranking(), Roll.unfiltered.count()) == ([(1, "Lourdes"), (2, "Greta"), (3, THUG)], 3)
    story = table.read(WATCHER)
    assert all(words in story for words in ("¿Quién va?", "Notice: 11, needing 12", "Lourdes wins."))
    assert ("20, needing 15" in story, "20, needing 15" in table.read(GM)) == (False, True)


@pytest.mark.parametrize(
    ("modified", "verdict"), [(False, "A draw between Greta and Lourdes."), (True, "Greta wins.")]
)
def test_the_campaign_says_which_sums_are_compared(table, modified, verdict):
    table.house_rules(modified_sums=modified)
    table.roll_as("Greta", against=LOURDES, dice=SUCCESS)
    table.answer("Lourdes", "oppose", grades=-1, dice=SUCCESS)
    assert verdict in table.read("Greta")


def test_the_gms_characters_can_roll_in_the_same_click_and_players_never_do(table):
    table.roll_as("director", "*", BOTH, target=15, at_once="on", dice=(*BETTER, *SUCCESS))
    assert table.asked("oppose") == {"Lourdes"}
    table.answer("Lourdes", "oppose", by=GM, grades=0, dice=FAILURE)
    assert "Director wins." in table.read("Greta")

    table.roll_as("Greta", against={THUG: "notice"}, at_once="on", dice=SUCCESS)
    assert table.asked("oppose") == {THUG}


def test_the_gm_waives_anybody_and_a_player_only_someone_who_cannot_roll(table):
    table.roll_as("Greta", against=BOTH, dice=SUCCESS)
    prompt = table.prompt("Lourdes", "oppose")
    table.rebuffed("Lourdes", "prompt", prompt, choice="waive", status=404)
    table.hurt("Lourdes", 10, Location.HEAD)
    assert "not conscious" in errors_on(table.rebuffed("Lourdes", "prompt", prompt, grades=0))

    table.answer("Lourdes", "oppose", choice="waive")
    table.answer(THUG, "oppose", by=GM, choice="waive")
    assert "Nobody opposes Greta." in table.read("Greta")
    assert f"With no roll from Lourdes and {THUG}." in table.read("Greta")


def test_a_player_cannot_tell_that_an_opponent_has_no_sheet_and_the_gm_gives_them_a_target(table):
    before = table.source("Greta")
    table.outfit(THUG, Sheet())
    assert table.source("Greta") == before

    table.roll_as("Greta", against={THUG: "notice"}, dice=SUCCESS)
    assert "Give the number" in errors_on(
        table.rebuffed(GM, "prompt", table.prompt(THUG, "oppose"), grades=0)
    )
    table.answer(THUG, "oppose", by=GM, grades=0, target=11, dice=BETTER)
    assert ranking() == [(1, THUG), (2, "Greta")]


def test_an_answers_odds_can_be_seen_without_rolling(table):
    table.roll_as("Greta", against=LOURDES, dice=SUCCESS)
    fields = {"grades": -1, "body": "Escucho.", "preview": "odds"}
    page = table.rebuffed("Lourdes", "prompt", table.prompt("Lourdes", "oppose"), status=200, **fields)
    assert ("Chance of success 58%" in text(page), form_on(page)["body"]) == (True, "Escucho.")


def test_the_opponent_of_a_hidden_roll_never_learns_of_it(table):
    before = table.source("Lourdes"), table.read("Lourdes", "campaign")
    table.roll_as("Greta", against=LOURDES, hidden="on", dice=SUCCESS)
    prompt = Prompt.unfiltered.get().key
    assert "you roll for Lourdes in secret" in table.read(GM)
    for who in ("Greta", "Lourdes"):
        table.rebuffed(who, "prompt", prompt, grades=0, status=404)
    assert (table.source("Lourdes"), table.read("Lourdes", "campaign")) == before

    table.do(GM, "prompt", prompt, grades=0, dice=(3, 3, 3))

    assert (table.source("Lourdes"), table.read("Lourdes", "campaign")) == before
    assert "Lourdes wins." in table.read("Greta")
    assert ("Critical" in table.read("Greta"), "Critical" in table.read(GM)) == (False, True)


def test_the_gm_settles_a_hidden_contest_in_one_click(table):
    before = table.source("Lourdes")
    table.roll_as(THUG, against=LOURDES, hidden="on", at_once="on", dice=(*SUCCESS, *FAILURE))
    assert (ranking(), table.source("Lourdes")) == ([(1, THUG), (2, "Lourdes")], before)


def test_a_private_contest_stays_among_the_posts_readers_who_must_include_its_players(table):
    assert "Lourdes could not read" in errors_on(table.refuse_roll("Greta", against=LOURDES, reach="gm"))
    before = table.source(WATCHER)
    table.roll_as("Greta", against=LOURDES, reach="named", recipients=[table.keys["Lourdes"]], dice=SUCCESS)
    table.answer("Lourdes", "oppose", grades=0, dice=FAILURE)
    assert ("Greta wins." in table.read("Lourdes"), table.source(WATCHER)) == (True, before)


def test_an_opponent_is_somebody_else_whom_the_player_knows_and_has_something_to_roll(table):
    Character.objects.filter(name=THUG).update(listed=False)
    for opponent in ("Greta", THUG):
        refused = table.refuse_roll("Greta", against={opponent: "notice"})
        assert ("no longer on offer" in errors_on(refused), THUG in refused.text) == (True, False)
    bare = table.rebuffed(
        GM, "new_post", table.scene, **table.rolling("director", "*", {"Lourdes": ""}, target=12)
    )
    assert "choose a skill or an attribute" in errors_on(bare)


def test_an_opponent_rolls_the_same_unless_something_else_is_chosen(table):
    table.roll_as("Greta", against={"Lourdes": ""}, dice=(5, 5, 5))
    assert "Sneak, against Greta" in table.read("Lourdes")


@pytest.fixture
def stalked(table):
    """The thug is in the cast, and the players do not know of him."""
    Character.objects.filter(name=THUG).update(listed=False)
    for who in table.members:
        table.client(who)
    return table


def rankings(table, who):
    return re.findall(r"(\w+) wins\.", table.read(who))


@pytest.mark.parametrize("at_once", [True, False])
@pytest.mark.parametrize("others", [{}, LOURDES])
def test_an_opponent_whom_the_players_have_not_met_leaves_them_no_trace(stalked, others, at_once):
    def pages(against):
        seen = []

        def look():
            sources = (stalked.source(who) for who in ("Greta", "Lourdes", WATCHER))
            seen.extend(RANDOM.sub("", CLOCK.sub("", page)) for page in sources)

        with rolled_back():
            both = {"at_once": "on"} if at_once else {}
            stalked.roll_as("Greta", against=against, by=GM, dice=(*SUCCESS, *BETTER), **both)
            look()
            if others:
                stalked.answer("Lourdes", "oppose", grades=0, dice=FAILURE)
                look()
            if stalked.asked("oppose"):
                stalked.answer(GM, "oppose", grades=0, dice=BETTER)
            look()
        return seen

    assert pages(others | {THUG: "notice"}) == pages(others)


@pytest.mark.parametrize("last", ["Lourdes", GM])
def test_the_gm_alone_gets_a_ranking_with_the_unmet_whoever_rolls_last(stalked, last):
    stalked.roll_as("Greta", against=LOURDES | {THUG: "notice"}, by=GM, dice=SUCCESS)
    assert f"The players have not met {THUG}, so this roll is secret." in stalked.read(GM)

    for who in sorted(["Lourdes", GM], key=last.__eq__):
        stalked.answer(who, "oppose", grades=0, dice=BETTER if who == GM else FAILURE)

    assert [rankings(stalked, who) for who in ("Lourdes", GM)] == [["Greta"], ["Greta", THUG]]


def test_a_hidden_roll_does_not_name_the_unmet_to_its_own_character(stalked):
    stalked.roll_as(
        "Greta", against={THUG: "notice"}, by=GM, hidden="on", at_once="on", dice=SUCCESS + BETTER
    )

    assert (THUG in stalked.source("Greta"), rankings(stalked, GM)) == (False, [THUG])


def test_once_he_has_spoken_to_the_scene_he_opposes_in_the_open(stalked):
    stalked.post(GM, "¿Quién anda ahí?", speaker=stalked.keys[THUG])

    stalked.roll_as("Greta", against={THUG: "notice"}, by=GM, at_once="on", dice=SUCCESS + BETTER)

    assert f"Opposed by {THUG}." in stalked.read("Lourdes")
    assert rankings(stalked, "Lourdes") == rankings(stalked, GM) == [THUG]


def test_a_contest_for_the_gm_alone_is_ranked_once(stalked):
    both = {"at_once": "on", "reach": "gm", "target": 15}
    stalked.roll_as("director", "*", {THUG: "notice"}, dice=SUCCESS + BETTER, **both)

    assert (f"Opposed by {THUG}." in stalked.read(GM), rankings(stalked, GM)) == (True, [THUG])
