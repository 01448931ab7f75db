import pytest
from django.http import Http404
from django.urls import reverse
from django.utils import translation

from chases.vehicles import Vehicle
from rolnegro.common.refusals import Refused
from rolnegro.systems.sombra.catalogue import models, queries
from rolnegro.systems.sombra.catalogue.actions import save_gear, save_template
from rolnegro.systems.sombra.catalogue.sections import ENTRY_TYPES
from sombra.gear import Armour, Cover, Feed, Firearm, Grip, Recoil, Weapon
from sombra.rules import Rules
from sombra.sheets import Mark, Sheet
from sombra.tables import DamageType, Location, Severity, Zone
from sombra.validity import check_gear, every_trait
from sombra.wounds import Wound
from tests.decks.browsing import as_drawn, resend
from tests.decks.table import stocked_gm
from tests.factories import MemberFactory, by

RANGES = {"very_easy": 2, "easy": 4, "normal": 8, "hard": 16, "very_hard": 32}
GUN = {"name": "Grease gun", "skill": "automatic_weapons", "capacity": 30, "rate": 3, **RANGES}


def page(gm, route, *more):
    return reverse(route, args=[gm.campaign.key, *more])


def test_the_house_gear_is_valid_and_labelled(client, gm):
    counts = {"weapons": 21, "armour": 5, "covers": 8, "vehicles": 8, "templates": 7}
    assert set(counts) == set(ENTRY_TYPES)
    for section, count in counts.items():
        assert client.get(page(gm, "catalogue", section)).text.count(">House default<") == count
    for entry in (*queries.weapons(gm), *queries.armours(gm), *queries.covers(gm)):
        check_gear(entry.as_rule(), Rules())
        assert entry.as_rule().name == entry.name


def test_every_template_is_ready_to_fight(gm):
    rules, shelved = Rules(), [one.as_rule() for one in queries.weapons(gm)]
    for template in queries.templates(gm):
        sheet = template.as_rule()
        assert {one.key for one in rules.attributes} <= set(sheet.scores)
        assert set(sheet.scores) <= {one.key for one in every_trait(rules)}
        assert [one.grip for one in sheet.weapons] == [Grip.MAIN] + [Grip.STOWED] * (len(sheet.weapons) - 1)
        assert len({one.key for one in sheet.weapons}) == len(sheet.weapons)
        for carried in sheet.weapons:
            assert carried.weapon in shelved
            assert carried.spare >= carried.loaded == carried.capacity
            assert carried.weapon.skill in sheet.scores


def test_it_is_stocked_in_the_founders_language(db):
    with translation.override("es"):
        gm = stocked_gm()
    assert (
        queries.templates(gm).get(name="Matasanos").as_rule().weapons[0].weapon.name == "Pistola de bolsillo"
    )


@pytest.mark.parametrize(
    ("section", "typed", "rule"),
    [
        (
            "weapons",
            GUN | {"bonus": "−1", "two_handed": "on", "recoil": "strong"},
            Weapon(
                "Grease gun",
                "automatic_weapons",
                DamageType.PISTOL,
                -1,
                True,
                Firearm((2, 4, 8, 16, 32), 30, Feed.MAGAZINE, 3, Recoil.STRONG),
            ),
        ),
        (
            "weapons",
            {"name": "Hook", "skill": "blades", "damage_type": "I", "feed": ""},
            Weapon("Hook", "blades", DamageType.BLADE),
        ),
        (
            "armour",
            {"name": "Apron", "protection": 2, "zones": ["leg", "chest"]},
            Armour("Apron", 2, (Zone.CHEST, Zone.LEG)),
        ),
        ("covers", {"name": "Safe", "resistance": 50, "full": "on"}, Cover("Safe", 50, True)),
        (
            "vehicles",
            {"name": "Tram", "hit_points": 90, "seats": 30, "bodywork": 4, "speed": 1, "weight": 15},
            Vehicle("Tram", 90, bodywork=4, speed=1, weight=15, seats=30),
        ),
    ],
)
def test_an_entry_is_added_once_and_deleted_once(client, gm, section, typed, rule):
    new, rows = page(gm, "new_entry", section), queries.entries(ENTRY_TYPES[section].kind, gm)
    form = as_drawn(client, new) | typed
    assert client.post(new, form).url == client.post(new, form).url
    entry = rows.get(name=rule.name)
    assert (entry.as_rule(), entry.house_default) == (rule, False)
    for _ in range(2):
        gone = client.post(page(gm, "delete_entry", section, entry.key), {"form_key": "once"})
        assert gone.url == page(gm, "catalogue", section)
    assert not rows.filter(name=rule.name)


@pytest.mark.parametrize(
    ("section", "name"),
    [
        ("weapons", "Sawn-off shotgun"),
        ("weapons", "Switchblade"),
        ("armour", "Plated vest"),
        ("covers", "Parked car"),
        ("vehicles", "Van"),
        ("templates", "Thug"),
    ],
)
def test_the_label_goes_only_when_something_changes(client, gm, section, name):
    entry = queries.entries(ENTRY_TYPES[section].kind, gm).get(name=name)
    address, stored = page(gm, "edit_entry", section, entry.key), entry.stored
    assert resend(client, address, description=entry.description).status_code == 302
    entry.refresh_from_db()
    assert (entry.house_default, entry.stored) == (True, stored)
    resend(client, address, name="Mine")
    entry.refresh_from_db()
    assert (entry.house_default, entry.name) == (False, "Mine")


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [
        ({"hard": 8}, "further away than the one before"),
        ({"rate": 31}, "the capacity, which is 30"),
        ({"easy": ""}, "A firearm needs this"),
        ({"skill": "juggling"}, "no longer on offer"),
    ],
)
def test_a_bad_weapon_is_refused_and_keeps_what_was_typed(client, gm, mistake, reason):
    refused = resend(client, page(gm, "new_entry", "weapons"), **GUN | mistake)
    assert refused.status_code == 422
    assert reason in refused.text
    assert 'value="Grease gun"' in refused.text
    assert not queries.weapons(gm).filter(name="Grease gun")


def test_a_template_keeps_the_numbers_and_none_of_the_harm(gm):
    wound = Wound("w", Location.HEAD, 4, True, Severity.TRIVIAL)
    hurt = Sheet({"resistance": 6}, wounds=(wound,), felt=(wound,), marks=(Mark.DEAD,))
    key = save_template(by(gm), "Docker", "", hurt)
    assert queries.templates(gm).get(key=key).as_rule() == Sheet({"resistance": 6})
    assert save_template(by(gm), "Docker", "", Sheet({"resistance": 7}), key) == key
    assert queries.templates(gm).get(name="Docker").as_rule() == Sheet({"resistance": 7})
    with pytest.raises(Refused, match="no Sistema Sombra sheet"):
        save_template(by(gm), "Nobody", "", Sheet())


def test_what_is_missing_or_on_another_shelf_is_not_found(client, gm, other_gm):
    for address in (
        page(gm, "catalogue", "spells"),
        page(gm, "new_entry", "templates"),
        page(gm, "edit_entry", "covers", queries.weapons(gm)[0].key),
        page(gm, "edit_entry", "covers", queries.covers(other_gm)[0].key),
    ):
        assert client.get(address).status_code == 404


def test_the_catalogue_is_the_gms(gm):
    player = MemberFactory(campaign=gm.campaign)
    assert not any(queries.entries(entry_type.kind, player) for entry_type in ENTRY_TYPES.values())
    with pytest.raises(Http404):
        save_gear(by(player), models.Cover, Cover("Safe", 50))
    with pytest.raises(Http404):
        save_template(by(player), "Docker", "", Sheet({"resistance": 6}))
