"""The form that a fight puts in the scene plays all of it, or only its next step."""

from random import Random
from unittest import mock

import pytest

from combat.fight.state import Ending
from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Action
from rolnegro.scenes.models import Post
from tests.play.pages import form_on
from tests.play.table import GM, Table, text

pytestmark = pytest.mark.django_db

SIX = ("Marie Jane", "Lourdes", "Jean Pol", "Greta", "Fabian", "Héctor")
RANDBELOW = "rolnegro.campaigns.dice.randbelow"
WORDS = "Salto la valla."


def drawn(table, name, kind):
    return form_on(table.get(name, "scene", table.scene), table.prompt(name, kind))


@pytest.mark.parametrize("seed", range(12))
def test_six_players_send_one_form_each_in_any_order(seed):
    random, table = Random(seed), Table(SIX, toll=seed % 3)
    kind = random.choice(["vote", "spend"])
    table.configure(strict_order=random.random() < 0.5)
    table.start(agreed="" if kind == "vote" else "kill")
    before = Action.objects.latest("pk").pk
    # Everyone has the page open before anyone sends it.
    forms = {name: (table.prompt(name, kind), drawn(table, name, kind)) for name in SIX}

    with mock.patch.object(table, "loaded_dice", return_value=mock.patch(RANDBELOW, random.randrange)):
        for name in random.sample(SIX, len(SIX)):
            key, form = forms[name]
            taps = {"objective": "topple"} if kind == "vote" else {}
            taps |= random.choice([{}, {"spend": random.randint(0, 3)}, {"spend": 6}])
            table.do(name, "prompt", key, **form | taps | {"body": f"{name} salta."})

    sent = Action.objects.filter(pk__gt=before, automatic=Automatic.NO).values_list("actor", flat=True)
    assert sorted(sent) == sorted(table.members[name].pk for name in SIX)
    assert Post.unfiltered.filter(body__contains="salta.").count() == 6
    assert (len(table.margins), table.asked("toll")) == (6, set())
    # A reward after a defeat may redirect it, which nobody could choose ahead.
    lost = table.view.outcome.ending is Ending.DEFEAT
    still_asked = {one.name for one in table.view.lineup if lost and one.earned_reward}
    assert {one.character.name for one in table.sight.awaited} == still_asked
    assert table.sight.is_over == (not still_asked)


def test_the_form_proposes_the_leading_vote_but_never_a_killing():
    table = Table(("Greta", "Lourdes", "Fabian"))
    table.start(agreed="")
    table.answer("Lourdes", "vote", objective="kill")
    assert "objective" not in drawn(table, "Greta", "vote")
    table.answer("Fabian", "vote", objective="topple")
    assert drawn(table, "Greta", "vote")["objective"] == "topple"


def test_the_form_proposes_the_least_spend_with_a_good_chance_or_else_the_safest(fight):
    assert drawn(fight, "Greta", "spend")["spend"] == "1"
    fight.wound("Greta", 2)
    assert drawn(fight, "Greta", "spend")["spend"] == "3"
    fight.set_pools("Lourdes", fighting=0)
    assert drawn(fight, "Lourdes", "spend")["spend"] == "0"


@pytest.mark.parametrize(("choice", "to_roll"), [("step", {"Greta", "Lourdes"}), ("stay_out", {"Lourdes"})])
def test_a_single_step_makes_no_plan_and_posts_the_words_as_the_characters(fight, choice, to_roll):
    fight.answer("Greta", "spend", **drawn(fight, "Greta", "spend") | {"body": WORDS, "choice": choice})
    fight.answer("Lourdes", "spend", spend=0)
    assert fight.asked("roll") == to_roll
    assert Post.unfiltered.get(body__contains=WORDS).character.name == "Greta"


def test_the_gm_acts_for_a_player_one_step_at_a_time(fight):
    theirs = drawn(fight, "Greta", "spend")
    assert "Play the fight" not in text(fight.get(GM, "prompt", fight.prompt("Greta", "spend")))
    fight.answer("Greta", "spend", by=GM, **theirs)
    fight.answer("Lourdes", "spend", spend=0)
    assert fight.asked("roll") == {"Greta", "Lourdes"}


def test_a_second_tab_replaces_the_plan_of_the_first(fight):
    form = drawn(fight, "Greta", "spend")
    fight.answer("Greta", "spend", **form)
    fight.answer("Greta", "spend", **form | {"spend": 3, "body": WORDS})
    fight.answer("Lourdes", "spend", spend=0, dice=[2])
    assert (fight.margins, WORDS in fight.read("Lourdes")) == ([1], True)
