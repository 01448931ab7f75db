"""A turn list through the pages: starting it, turns with their dice and moves, silence, and undo."""

import re

import pytest

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.characters.models import Character
from rolnegro.encounters.models import Encounter
from rolnegro.maps.actions import add_token
from rolnegro.maps.layout import Point
from rolnegro.maps.state import Token
from rolnegro.maps.versions import unfiltered_version
from rolnegro.scenes.models import Post, Prompt, Scene, Stuck
from rolnegro.systems.free.rolls.usual import under_the_value
from rolnegro.systems.free.rules.templates import Field, Section, Template
from tests.factories import by
from tests.maps.bank import HALL, SAFE, make_bank
from tests.pace.moving_time import stopped_clock
from tests.play.pages import form_on
from tests.play.table import GM, text
from tests.systems.free.turns.table import TURN


def test_a_rolled_list_is_played_round_and_ended_and_the_next_starts_from_its_initiative(table):
    table.start(notation="1d10 + Destreza / 10", extras="Perro", dice=(1, 9, 10))
    seen = table.read("Greta")
    assert "Lourdes: initiative 13 (1d10 + Destreza / 10, rolling 9)." in seen.replace("÷", "/")
    assert "Perro: initiative" not in seen
    assert "Perro: initiative 10" in table.read(GM)

    table.take("Lourdes", "Abro la verja.")
    table.take(GM, "El perro ladra.")
    table.take("Greta", "", choice="pass")
    assert table.due == (2, "Lourdes")
    assert "Greta lets their turn go by. Round 2 begins." in table.log("Lourdes")

    assert "Give everything back" not in table.read(GM, "end_encounter", table.fight)
    assert "Add someone" in table.read(GM)
    table.do(GM, "end_encounter", table.fight)
    assert ("Add someone" in table.read(GM), "Undo the latest step" in table.read(GM)) == (False, True)
    assert table.asked(TURN) == set()
    assert form_on(table.get(GM, "new_turns", table.scene))["notation"] == "1d10 + Destreza / 10"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"notation": "1d6 + Olfato"}, "The initiative of Greta cannot be worked out. “Olfato” is not one"),
        ({"extras": "Perro\nperro"}, "perro would be in the turn list twice"),
        ({"extras": ": 3"}, "Start each line with a name"),
        ({"who": [], "extras": ""}, "Tick a character, or name an extra."),
        ({"who": [], "extras": "", "hidden_extras": "Gato"}, "at least one combatant who is not hidden"),
        ({"extras": "\n".join(f"Rata {number}" for number in range(59))}, "at most 60 participants"),
    ],
)
def test_a_bad_start_names_its_cause_and_keeps_the_words(table, data, message):
    response = table.rebuffed(GM, "new_turns", table.scene, **table.starting(body="Ladridos.", **data))
    assert message in text(response)
    assert form_on(response)["body"] == "Ladridos."
    assert not Encounter.objects.exists()


def test_a_turn_is_not_wasted_by_an_empty_form_or_by_bad_dice(table):
    table.start()
    prompt = table.prompt("Greta", TURN)
    assert "To do nothing, pass." in text(table.rebuffed("Greta", "prompt", prompt))
    assert "no dice in it" in text(table.rebuffed("Greta", "prompt", prompt, other_dice="3"))
    assert "passing rolls nothing" in text(
        table.rebuffed("Greta", "prompt", prompt, other_dice="1d6", choice="pass")
    )


def test_undoing_a_turn_offers_its_words_again_and_tells_the_table_of_new_dice(table):
    table.start()
    table.take("Greta", "Golpeo.", other_dice="1d6 + Vigor", dice=(4,))
    table.take(GM, "Muerde.", other_dice="1d4", dice=(2,))
    assert "Total 14" in table.read("Lourdes")

    table.undo()
    table.undo()
    assert table.read("Lourdes").count("The dice will be rolled anew.") == 2
    assert "Golpeo." in form_on(table.get("Greta", "prompt", table.prompt("Greta", TURN)))["body"]


def test_a_turn_is_one_post_with_its_words_its_roll_from_the_sheet_and_its_other_dice(table):
    skill = Field("search", "Buscar", roll=under_the_value())
    table.use(Template((Section("all", "Todo", (skill,)),)))
    table.start(notation="", extras="")
    posts = Post.unfiltered.count()
    roll = {"rolled": "search", "roll_modifier": -10, "roll_hidden": "on"}
    table.take("Greta", "Registro el patio.", **roll, other_dice="1d6", dice=(26, 5))
    assert Post.unfiltered.count() == posts + 1
    assert re.search(r"Registro el patio\..* Success · Total 26.*Total 5", table.log("Lourdes"))
    assert "with new dice" in table.read(GM)


def test_an_extra_who_is_undone_and_brought_in_again_keeps_their_faces(table):
    table.start()
    table.join(extras="Gato: 1d20", dice=(17,))
    table.undo()
    table.join(extras="Gato: 1d20")
    assert table.view.rows[-1].initiative == 17


def tokens(table):
    state = unfiltered_version(Scene.objects.get(key=table.scene)).unfiltered_state
    return [(one.at, one.hidden) for one in state.tokens]


def test_a_move_goes_out_with_the_turn_and_comes_back_with_its_undo(table):
    start = Point(2, 8)
    make_bank(
        table.members[GM], table.scene, Token(table.keys["Greta"], start), has_fog=True, clearings=(HALL,)
    )
    table.start()
    prompt = table.prompt("Greta", TURN)
    assert f'for="{prompt}-move_to" data-label' in table.get("Greta", "scene", table.scene).text
    into_the_fog = {"move_to": f"{SAFE.at.x},{SAFE.at.y}", "other_dice": "1d6"}
    assert "You cannot see that point." in text(table.rebuffed("Greta", "prompt", prompt, **into_the_fog))

    posts = Post.unfiltered.count()
    table.take("Greta", move_to="3,7")
    assert (tokens(table), Post.unfiltered.count()) == ([(Point(3, 7), False)], posts + 1)
    table.undo()
    assert tokens(table) == [(start, False)]


def test_a_token_is_hidden_and_shown_with_its_combatant(table):
    make_bank(table.members[GM], table.scene, Token("dog", SAFE.at, "perro"))
    table.start()
    table.about("Perro", "hide")
    assert tokens(table) == [(SAFE.at, True)]
    table.about("Perro", "reveal")
    assert tokens(table) == [(SAFE.at, False)]
    table.undo()
    assert tokens(table) == [(SAFE.at, True)]


def test_a_hidden_combatants_token_is_hidden_whether_it_was_placed_before_or_after(table):
    version = make_bank(table.members[GM], table.scene, Token("owl", SAFE.at, "Lechuza"))
    table.start(hidden_extras="Lechuza\nSombra")
    for label in ("sombra", "Perro"):
        add_token(by(table.members[GM]), table.scene, version.map.key, SAFE.at, label=label, hidden=False)
    assert [hidden for _at, hidden in tokens(table)] == [True, True, False]
    assert not re.search("lechuza|sombra", table.read("Greta"), re.IGNORECASE)


@pytest.fixture
def clock(table):
    table.configure(pace_hours=24)
    with stopped_clock() as stopped:
        yield stopped


def test_a_silent_player_costs_the_group_one_deadline(table, clock):
    table.start()
    assert "Past the deadline, you are passed over." in table.read("Greta")
    clock.tick(table, hours=23)
    assert table.due == (1, "Greta")
    clock.tick(table, hours=2)
    table.take(GM)
    table.take("Lourdes")
    assert table.due == (2, "Perro")
    assert table.log("Lourdes").count("Automatic: the player has yet to come back") >= 1


def test_rounds_stop_when_every_player_is_silent(table, clock):
    table.start(extras="")
    for _day in range(5):
        clock.tick(table, hours=25)
    assert table.due == (2, "Greta")
    assert Prompt.unfiltered.get(closed_by=None).stuck == Stuck.GM


def test_a_campaign_that_waits_for_the_gm_passes_nobody_over(table, clock):
    table.configure(on_silence=OnSilence.WAIT)
    table.start()
    clock.tick(table, hours=25)
    assert table.due == (1, "Greta")


def test_the_dead_are_taken_out_when_their_turn_comes(table, clock):
    table.start(extras="")
    Character.objects.filter(name="Lourdes").update(is_dead=True)
    table.take("Greta")
    assert ([row.name for row in table.view.rows], table.due) == (["Greta"], (2, "Greta"))


def test_the_initiative_follows_fields_that_trade_names(table):
    table.start(notation="Destreza - Vigor", who=[table.keys["Greta"]])
    table.rename(dexterity="Reflejos", vigour="Destreza")
    table.rename(dexterity="Vigor")
    assert form_on(table.get(GM, "new_turns", table.scene))["notation"] == "Vigor - Destreza"
    table.join(who=[table.keys["Lourdes"]])
    assert "Lourdes: initiative 30" in table.read("Lourdes")
