"""A gang is picked as one, and made without leaving the form that starts or reinforces a fight."""

import pytest

from rolnegro.characters.models import Character
from rolnegro.encounters.models import Encounter
from rolnegro.systems.sombra.catalogue.actions import save_template
from tests.factories import by
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.play.tour import PROSE
from tests.systems.sombra.chases.table import ChaseTable
from tests.systems.sombra.gunfights.table import THUGS, GunfightTable


@pytest.fixture
def table(db):
    return GunfightTable()


def asking_for(table, name, number):
    template = save_template(by(table.members[GM]), name, "", table.sombra("Matón 1"))
    return {"preview": "gang", "gang-template": template, "gang-name": "", "gang-number": number}


def sent_again(table, route, key, form, status=200):
    response = table.send(GM, route, key, **form)
    assert response.status_code == status
    table.fight = getattr(Encounter.objects.last(), "key", None)
    return response


def side(table, name):
    return [one.name for seen in table.view.sides if seen.side.name == name for one in seen.members]


def test_one_tick_brings_a_whole_gang_and_a_member_ticked_too_counts_once(table):
    gang = ",".join(table.keys[name] for name in THUGS)
    page = table.get(GM, "new_gunfight", table.scene).text
    assert (f'value="{gang}"' in page, "Matón × 2" in page) == (True, True)
    both = table.rebuffed(GM, "new_gunfight", table.scene, **table.usual_start | {"first_members": gang})
    assert "Nobody can be on both sides." in errors_on(both)
    table.start(second_members=[gang, table.keys["Matón 2"]])
    assert side(table, "Ellos") == list(THUGS)


def test_a_gang_made_for_a_gunfight_comes_back_ticked_with_all_that_was_typed_and_is_made_once(table):
    typed = table.usual_start | asking_for(table, "Sereno", 3) | {"body": PROSE, "form_key": "once"}
    for _tap in range(2):
        form = form_on(sent_again(table, "new_gunfight", table.scene, typed))
    assert (form["body"], form["second_name"], table.fight) == (PROSE, "Ellos", None)
    assert len(form["second_members"]) == 2
    sent_again(table, "new_gunfight", table.scene, form, 302)
    assert side(table, "Ellos") == [*THUGS, "Sereno 1", "Sereno 2", "Sereno 3"]


def test_only_the_new_members_of_an_old_gang_are_ticked(table):
    typed = table.usual_start | asking_for(table, "Matón", 2) | {"second_members": []}
    form = form_on(sent_again(table, "new_gunfight", table.scene, typed))
    sent_again(table, "new_gunfight", table.scene, form, 302)
    assert side(table, "Ellos") == ["Matón 3", "Matón 4"]


def test_a_gang_that_cannot_be_made_says_why_and_loses_nothing(table):
    typed, before = table.usual_start | asking_for(table, "Sereno", 0), Character.objects.count()
    response = sent_again(table, "new_gunfight", table.scene, typed | {"body": PROSE})
    assert errors_on(response)
    assert (form_on(response)["body"], Character.objects.count()) == (PROSE, before)


def test_reinforcements_are_made_in_their_form(table):
    sent_again(table, "new_gunfight", table.scene, table.usual_start, 302)
    typed = asking_for(table, "Sereno", 2) | {"side": "", "name": "La ronda", "at": 30}
    response = sent_again(table, "reinforcing_gang", table.fight, typed)
    table.do(GM, "give_direction", table.fight, "reinforce", **form_on(response, "reinforce"))
    assert side(table, "La ronda") == ["Sereno 1", "Sereno 2"]


def test_a_gang_made_for_a_chase_takes_a_vehicle_of_its_own(db):
    table = ChaseTable()
    typed = table.usual_start | asking_for(table, "Sereno", 3)
    form = form_on(sent_again(table, "new_chase", table.scene, typed))
    sent_again(table, "new_chase", table.scene, form | {"vehicle2": table.saloon}, 302)
    crews = [[one.name for one in seen.riders] for seen in table.view.cars.values()]
    assert crews == [["Greta", "Lourdes"], list(THUGS), ["Sereno 1", "Sereno 2", "Sereno 3"]]
