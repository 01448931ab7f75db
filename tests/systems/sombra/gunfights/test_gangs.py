"""The GM declares for several characters at once."""

from dataclasses import replace

from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.systems.sombra.gunfights.table import MISS, PISTOL, THUGS


def gang_form(table, about):
    return form_on(table.get(GM, "give_direction", table.fight, "declare", about=about))


def test_a_sides_form_shares_out_the_enemies_and_stands(gunfight):
    form = gang_form(gunfight, gunfight.side("Ellos").key)
    assert form["who"] == [gunfight.keys[name] for name in THUGS]
    assert gang_form(gunfight, gunfight.keys["Matón 2"])["who"] == [gunfight.keys["Matón 2"]]
    preview = gunfight.rebuffed(
        GM, "give_direction", gunfight.fight, "declare", status=200, preview=1, **form
    )
    assert form_on(preview)["target0"] == "any"

    gunfight.do(GM, "give_direction", gunfight.fight, "declare", **form)
    gunfight.resolve(MISS, MISS)
    page = gunfight.read("Greta")
    assert "Matón 1 (Pistola) fires at Greta" in page
    assert "Matón 2 (Pistola) fires at Lourdes" in page
    assert not any(gunfight.seen(name).by_default for name in THUGS)


def test_a_refusal_names_the_member_who_cannot_and_declares_for_nobody(gunfight):
    gunfight.change("Matón 2", weapons=(replace(PISTOL, loaded=0),))
    form = gang_form(gunfight, gunfight.side("Ellos").key)
    response = gunfight.rebuffed(GM, "give_direction", gunfight.fight, "declare", **form)
    assert "Matón 2: Not enough rounds" in errors_on(response)
    assert form_on(response)["who"] == form["who"]


def test_it_is_not_for_players_characters_nor_for_another_round_nor_once_it_is_over(standoff):
    form = gang_form(standoff, standoff.side("Ellos").key)

    def refusal(**changes):
        return errors_on(standoff.rebuffed(GM, "give_direction", standoff.fight, "declare", **form | changes))

    assert "no longer on offer" in refusal(who=[standoff.keys["Greta"]])
    standoff.resolve()
    assert "this is round 2" in refusal()
    standoff.order("quit", *THUGS, how="fled")
    assert refusal(round=2)


def test_a_gang_goes_on_when_its_first_member_drops_after_declaring(gunfight):
    form = gang_form(gunfight, gunfight.side("Ellos").key)
    gunfight.do(GM, "give_direction", gunfight.fight, "declare", **form)
    gunfight.order("quit", THUGS[0], how="fled")

    gunfight.resolve(MISS)
    assert "Matón 2 (Pistola) fires at" in gunfight.read("Greta")
    assert gang_form(gunfight, gunfight.side("Ellos").key)["who"] == [gunfight.keys["Matón 2"]]
