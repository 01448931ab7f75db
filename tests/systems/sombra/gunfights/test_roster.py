"""The GM brings people in, hides and reveals them, and takes them out."""

from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.systems.sombra.gunfights.table import MISS, SNIPER, THUGS


def refusal(table, direction, *names, **data):
    who = [table.keys[name] for name in names]
    return errors_on(table.rebuffed(GM, "give_direction", table.fight, direction, who=who, **data))


def test_reinforcements_join_the_last_side_unless_the_gm_says_otherwise(standoff):
    standoff.recruit(SNIPER)
    standoff.order(
        "reinforce", SNIPER, **form_on(standoff.get(GM, "give_direction", standoff.fight, "reinforce"))
    )
    assert "La tiradora joins the fight (Ellos)." in standoff.read("Greta")
    standoff.resolve(MISS)
    assert standoff.loaded(SNIPER) == 7
    assert "no longer on offer" in refusal(standoff, "reinforce", SNIPER, name="Otra vez", at=0)


def test_someone_who_fled_comes_back_on_a_new_side_which_needs_a_name(gunfight):
    gunfight.answer("Lourdes", "declare", choice="flee")
    assert "Give the new side a name" in refusal(gunfight, "reinforce", "Lourdes", at=5)
    alone = {"name": "Por libre", "at": 5}
    assert "Lourdes has a player" in refusal(gunfight, "reinforce", "Lourdes", hidden="on", **alone)
    gunfight.order("reinforce", "Lourdes", surprised="on", **alone)
    assert gunfight.asked("declare") == {"Greta", "Lourdes"}
    assert gunfight.side("Por libre").position.at == 5
    assert gunfight.seen("Lourdes").surprised


def test_someone_hidden_is_no_target_until_revealed(gunfight):
    prompt = gunfight.prompt("Greta", "declare")
    gunfight.order("hide", "Matón 2")
    assert "Matón 2 slips out of sight." in gunfight.read("Greta")
    hidden, missing = (
        errors_on(gunfight.rebuffed("Greta", "prompt", prompt, what0="shoot:a", target0=key))
        for key in (gunfight.keys["Matón 2"], "nobody")
    )
    assert hidden == missing == "That target is not in sight."
    assert "no longer on offer" in refusal(gunfight, "hide", "Greta")

    gunfight.order("reveal", "Matón 2")
    gunfight.shoot("Greta", "Matón 2")
    assert "Matón 2 comes into view." in gunfight.read("Greta")


def test_it_ends_when_the_last_enemy_gives_up(gunfight):
    gunfight.order("quit", *THUGS, how="surrendered")
    assert "Left standing: Nosotras." in gunfight.read("Greta", "encounters")
    assert gunfight.asked("declare") == set()
    for direction in ("declare", "reinforce", "quit", "reveal", "hide", "reopen"):
        assert gunfight.read(GM, "give_direction", gunfight.fight, direction)
    assert "The fight is over" in refusal(gunfight, "reinforce", "Matón 1", name="Vuelven", at=0)
