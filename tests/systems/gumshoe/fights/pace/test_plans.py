"""One visit: a group fight played from plans, through the pages."""

import pytest

from combat.card_rules.consequences import Leave
from combat.card_rules.rules import Line
from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Action
from rolnegro.characters.models import Character
from rolnegro.decks.models import Foe
from rolnegro.encounters.models import DifficultyModifier
from rolnegro.scenes.models import Post
from tests.play.dice_table import face_a_foe_whose_cards_roll
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, Table, text

pytestmark = pytest.mark.django_db

SIX = ("Marie Jane", "Lourdes", "Jean Pol", "Greta", "Fabian", "Héctor")
INTENT = "Salto <b>la</b> valla."


def plan_page(table, name, reader=None):
    return table.get(reader or name, "fight_plan", table.fight, table.keys[name])


def plan(table, name, send=Table.do, **answers):
    seen = plan_page(table, name).context["form"].options.seen
    usual = {"seen": seen, "objective": "topple", "spend": 1, "rolls": "on", "reward": "push"}
    return send(table, name, "fight_plan", table.fight, table.keys[name], **(usual | answers))


def test_six_players_finish_a_fight_in_one_submission_each_and_two_by_the_gm(clock):
    table = Table(SIX)
    table.configure(strict_order=True)
    before, pushes = Action.objects.latest("pk").pk, table.sheet("Lourdes").pushes
    table.start(agreed="")
    plan(table, "Héctor", toll="athletics health", label="Niebla", value="+1")
    plan(table, "Fabian", toll="fighting health")
    plan(table, "Greta", spend=2, toll="health athletics")
    plan(table, "Jean Pol", spend=2, takes_card="on")
    plan(table, "Lourdes", spend=4, body=INTENT)
    plan(table, "Marie Jane", spend=3, objective="abstain")
    clock.wait(hours=3)
    fog = DifficultyModifier.unfiltered.get().key
    table.do(GM, "rule_on_modifier", table.fight, fog, value="+1", dice=(6, 4, 3, 2, 3, 4))

    assert table.sight.is_over
    assert [one.name for one in table.view.lineup] == [SIX[1], SIX[0], *SIX[2:]]
    assert table.margins == [3, 2, 0, -1, -1, 0]
    by_hand = Action.objects.filter(pk__gt=before, automatic=Automatic.NO).values_list("actor", flat=True)
    assert sorted(by_hand) == sorted(table.members[who].pk for who in (GM, GM, *SIX))
    assert (table.sheet("Lourdes").pushes, table.hand("Jean Pol")) == (pushes + 1, ["Mordisco"])
    assert (table.sheet("Greta").points("health"), table.sheet("Fabian").points("fighting")) == (3, 4)
    assert INTENT in table.read("Greta")
    assert Post.unfiltered.get(body__contains="valla").author == table.members["Lourdes"]
    assert "Lourdes" in table.asked("narrate")


def test_a_plan_is_private_and_can_be_changed_and_dropped():
    table = Table()
    table.start()
    plan(table, "Greta", body="Antes")
    table.read("Lourdes")  # Or the next page would differ by its mark of what is new.
    seen_by_lourdes = table.read("Lourdes")
    plan(table, "Greta", body=INTENT, toll="health athletics", rolls="")

    assert table.read("Lourdes") == seen_by_lourdes
    assert plan_page(table, "Greta", "Lourdes").status_code == 404
    assert INTENT in text(plan_page(table, "Greta", GM))
    assert "Drop the plan" in text(plan_page(table, "Greta"))
    assert plan_page(table, "Greta").context["form"]["toll"].value() == "health athletics"
    table.answer("Lourdes", "spend", spend=0)
    assert form_on(table.get("Greta", "prompt", table.prompt("Greta", "roll")))["body"] == INTENT

    table.do("Greta", "drop_fight_plan", table.fight, table.keys["Greta"])
    table.roll("Greta", 4)
    assert table.asked("toll") == {"Greta"}


def test_a_ruling_after_the_spend_asks_again_with_a_new_deadline_and_the_plan_goes_on(clock):
    table = Table()
    table.configure(pace_hours=24)
    table.start()
    plan(table, "Greta", ask_again="on", body=INTENT, label="Niebla", value="+1")
    table.answer("Lourdes", "spend", spend=0)
    clock.wait(hours=30)
    table.do(GM, "rule_on_modifier", table.fight, DifficultyModifier.unfiltered.get().key, value="+1")

    assert clock.tick(table, hours=1) == 0
    assert "your plan said to ask you again" in table.read("Greta")
    table.answer("Greta", "spend", spend=3, dice=(3,))
    assert (table.margins, table.asked("toll")) == ([1], set())
    assert INTENT in table.read("Lourdes")


def test_a_foe_beyond_the_odds_shown_asks_for_the_spend_again_and_keeps_the_words():
    table = Table()
    Foe.objects.filter(key=table.foe).update(other=7)
    table.start(agreed="")
    for name in ("Greta", "Lourdes"):
        plan(table, name, body=INTENT)

    assert table.asked("spend") == {"Greta", "Lourdes"}
    assert "harder than your odds supposed" in table.read("Greta")
    offered = form_on(table.get("Greta", "prompt", table.prompt("Greta", "spend")))
    assert int(offered["spend"]) >= 4
    assert "valla" in offered["body"]


def test_a_plan_that_cannot_be_made_is_refused_in_words_and_keeps_the_text():
    table = Table()
    table.start()
    for wrong, error in [
        ({"spend": 7}, "at most 6"),
        ({"label": "Niebla"}, "needs a circumstance and a value"),
        ({"seen": "vote 0"}, "has moved on"),
        ({"seen": "spends 3", "ask_again": "on"}, "has moved on"),
        ({"reward": "redirect"}, "no longer on offer"),
    ]:
        refused = plan(table, "Greta", Table.rebuffed, body=INTENT, **wrong)
        assert error in str(errors_on(refused))
        assert form_on(refused)["body"] == INTENT


def test_a_planned_refusal_whose_card_could_roll_a_death_is_left_to_its_player_before_it_rolls():
    table = Table()
    face_a_foe_whose_cards_roll(table, Line(Leave(dies=True), 1, 1))
    table.start()
    table.answer("Lourdes", "spend", spend=0)
    plan(table, "Greta", takes_card="on", dice=[3])
    assert (table.asked("toll"), table.hand("Greta")) == ({"Greta"}, [])

    table.answer("Greta", "toll", choice="refuse", dice=[1])
    assert table.sheet("Greta").fate == "dying"


def test_a_plan_lapses_when_its_character_changes_hands():
    table = Table()
    table.start()
    plan(table, "Greta", body=INTENT)
    Character.objects.filter(key=table.keys["Greta"]).update(player=table.seat("heir"))
    table.answer("Lourdes", "spend", spend=0)

    assert table.asked("roll") == {"Greta", "Lourdes"}
    assert "valla" not in plan_page(table, "Greta", "heir").text
