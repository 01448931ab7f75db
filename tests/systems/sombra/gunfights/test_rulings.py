"""The GM rules on proposed modifiers and on free actions."""

from rolnegro.encounters.models import DifficultyModifier
from tests.access.visits import rolled_back
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.systems.sombra.gunfights.table import HIT, SNIPER

ONLY_JUST = (8, 6, 4)


def test_a_proposal_is_for_ones_own_rolls_and_counts_once_it_is_accepted(standoff):
    form = form_on(standoff.get("Greta", "propose_modifier", standoff.fight))
    standoff.do("Greta", "propose_modifier", standoff.fight, **form | {"label": "Humo", "value": "+1"})
    standoff.shoot("Greta", "Matón 1")
    standoff.shoot("Lourdes", "Matón 2")
    with rolled_back():
        standoff.resolve(ONLY_JUST, ONLY_JUST)
        assert "Greta (Subfusil) fires and hits" in standoff.read("Greta")

    row = (standoff.fight, DifficultyModifier.unfiltered.get().key)
    standoff.do(GM, "rule_on_modifier", *row, **form_on(standoff.get(GM, "rule_on_modifier", *row)))
    assert "Humo" in standoff.read("Greta", "prompt", standoff.prompt("Greta", "declare"))
    standoff.resolve(ONLY_JUST, ONLY_JUST)
    page = standoff.read("Greta")
    assert "Greta (Subfusil) fires at Matón 1 and misses" in page
    assert "Lourdes (Pistola) fires and hits" in page


def test_no_modifier_joins_someone_hidden_to_something_public(gunfight):
    sniper, fight = gunfight.recruit(SNIPER), gunfight.fight
    gunfight.order("reinforce", SNIPER, name="El tejado", at=30, hidden="on")
    hidden, missing = (
        errors_on(gunfight.rebuffed("Greta", "propose_modifier", fight, label="Sol", value=1, target=key))
        for key in (sniper, "nobody")
    )
    assert hidden == missing
    public = gunfight.propose("Greta", "Sol", 1)
    assert "cannot name someone hidden" in errors_on(
        gunfight.rebuffed(GM, "rule_on_modifier", fight, public, value=1, target=sniper)
    )
    gunfight.do(GM, "add_modifier", fight, label="Mira", value=-2, target=sniper)
    secret = DifficultyModifier.unfiltered.latest("pk").key
    assert "is secret" in errors_on(gunfight.rebuffed(GM, "rule_on_modifier", fight, secret, value=1))


def test_a_secret_modifier_is_never_named_in_a_players_odds_or_rolls(standoff):
    """It was aimed at a hidden side, which a player's character then joins."""
    standoff.recruit(SNIPER)
    standoff.order("reinforce", SNIPER, name="El tejado", at=0, hidden="on")
    roof = standoff.side("El tejado").key
    standoff.do(GM, "add_modifier", standoff.fight, label="Soplo", value=-2, target=roof)
    standoff.answer("Lourdes", "declare", choice="flee")
    standoff.order("reinforce", "Lourdes", side=roof, at=0)
    standoff.shoot("Lourdes", "Matón 1")
    assert "Soplo" not in standoff.read("Lourdes")
    standoff.resolve(HIT)
    assert "Soplo" not in standoff.log("Greta")


def test_a_free_action_takes_the_gms_grades_or_is_not_allowed(standoff):
    standoff.answer("Greta", "declare", what0="free:", text0="Salto el mostrador", trait0="agility")
    assert "Salto el mostrador" in standoff.read(GM, "panel")
    for ruling, rolls, told in [
        ({}, [HIT], "Greta manages it"),
        ({"grades": 2}, [HIT], "Greta does not manage it"),
        ({"choice": "refuse"}, [], "Greta cannot do what was declared"),
    ]:
        with rolled_back():
            standoff.answer(GM, "free_action", **ruling)
            assert standoff.asked("free_action") == set()
            standoff.resolve(*rolls)
            assert told in standoff.read("Lourdes")


def test_a_ruling_never_applies_to_a_free_action_that_the_gm_has_not_read(gunfight):
    gunfight.answer("Greta", "declare", what0="free:", text0="Abro la puerta")
    stale = gunfight.prompt(GM, "free_action")
    gunfight.answer("Greta", "declare", what0="free:", text0="Vuelo el edificio")
    gunfight.rebuffed(GM, "prompt", stale, status=409)
    assert gunfight.asked("free_action") == {GM}
