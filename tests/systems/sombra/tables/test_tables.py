from dataclasses import fields, replace

import pytest
from django.urls import reverse

from rolnegro.campaigns.models import Campaign
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.actions.tables import PARTS, RulesTable, save_table
from rolnegro.systems.sombra.tables.forms import traits
from rolnegro.systems.sombra.tables.views import TABLE_FORMS
from sombra.rules import Creation, House, Rules
from sombra.tables import DAMAGE, GRAVE, LIGHT, LOCATIONS, Consequence, DamageType, Formula, Location, Zone
from tests.decks.browsing import as_drawn, resend
from tests.factories import by

CHANGES = {
    "location": ({"face_1": "head"}, Rules(locations=(Location.HEAD, *LOCATIONS[1:]))),
    "damage": (
        {"III_high": 3, "III_lethal": []},
        Rules(damage=DAMAGE | {DamageType.RIFLE: Formula(3, 2, lethal=False)}),
    ),
    "severity": (
        {"grave_threshold": 3, "light_bleeds_every": 0, "light_arm_stun": 1, "light_arm_drops": "on"},
        Rules(
            grave=replace(GRAVE, threshold=3),
            light=replace(
                LIGHT,
                bleeds_every=0,
                consequences=LIGHT.consequences | {Zone.ARM: Consequence(5, 1, drops=True)},
            ),
        ),
    ),
    "house": (
        {"walk": 8, "secondary_initiative": ["will", "agility"]},
        Rules(house=House(walk=8, secondary_initiative=("agility", "will"))),
    ),
    "options": (
        {"hit_point_factor": 4, "sure_extremes": "on", "modified_sums": "on", "hidden_share": 50},
        Rules(hit_point_factor=4, sure_extremes=True, modified_sums=True, hidden_share=50),
    ),
    "creation": ({"attribute_points": 70, "spare_loads": 1}, Rules(creation=Creation(70, spare_loads=1))),
}


def page(gm, table, route="edit_sombra_table"):
    return reverse(route, args=[gm.campaign.key, table])


def rules(gm):
    return sombra_rules(Campaign.objects.get(pk=gm.campaign_id))


def origins(table, of):
    return ["+".join(row.origins) for row in TABLE_FORMS[table](None, of).rows]


def test_everything_in_the_rules_has_a_form():
    edited = [*traits.FORMS, *(name for names in PARTS.values() for name in names)]
    assert sorted(edited) == sorted(field.name for field in fields(Rules))
    assert set(TABLE_FORMS[RulesTable.HOUSE](None, Rules()).fields) == {field.name for field in fields(House)}


@pytest.mark.parametrize("table", RulesTable)
def test_a_table_is_saved_as_typed_and_reset(client, gm, table):
    typed, expected = CHANGES[table]
    assert resend(client, page(gm, table)).status_code == 302
    assert rules(gm) == Rules()
    assert "Reset to the defaults" not in client.get(page(gm, table)).text

    resend(client, page(gm, table), **typed)
    assert rules(gm) == expected
    drawn = client.get(page(gm, table)).text
    assert "Set by the GM" in drawn
    assert "Reset to the defaults" in drawn

    resend(client, page(gm, table, "reset_sombra_table"))
    assert rules(gm) == Rules()


def test_tables_opened_together_do_not_overwrite_each_other(client, gm):
    opened = {table: as_drawn(client, page(gm, table)) for table in RulesTable}
    for table, form in opened.items():
        client.post(page(gm, table), form | CHANGES[table][0])
    resend(client, page(gm, "damage", "reset_sombra_table"))
    for table in RulesTable:
        expected = Rules() if table is RulesTable.DAMAGE else CHANGES[table][1]
        assert table.copied(rules(gm), Rules()) == expected


def test_a_save_takes_only_its_table_from_rules_read_before_the_lock(gm):
    stale = sombra_rules(gm.campaign)
    save_table(by(gm), RulesTable.OPTIONS, replace(stale, hidden_share=50))
    save_table(by(gm), RulesTable.HOUSE, replace(stale, house=House(reach=3)))
    assert rules(gm) == Rules(hidden_share=50, house=House(reach=3))


@pytest.mark.parametrize(
    ("table", "typed", "reason"),
    [
        ("severity", {"light_threshold": "7"}, "start at more damage than a light one"),
        ("damage", {"I_high": "0"}, "type I has to count at least one die"),
        ("house", {"walk": "77"}, "more ground than walking"),
        ("options", {"hidden_share": "101"}, "less than or equal to 100"),
    ],
)
def test_a_bad_table_is_refused_and_keeps_what_was_typed(client, gm, table, typed, reason):
    refused, [(name, value)] = resend(client, page(gm, table), **typed), typed.items()
    assert refused.status_code == 422
    assert reason in refused.text
    assert f'name="{name}" value="{value}"' in refused.text
    assert rules(gm) == Rules()


def test_each_default_is_marked_with_its_source():
    pub, ours, both, read = "publisher", "house", "publisher+house", "publisher+ruling"
    leg = "inferred+house"
    assert origins("location", Rules()) == [pub, pub, pub, both, both, pub, pub, leg, leg, pub]
    assert origins("damage", Rules()) == [pub, pub, "inferred", ours]
    # The threshold, the bleeding, and then head, chest, abdomen, arms and legs.
    light, grave = [ours, pub, pub, pub, ours, pub, ours], [ours, pub, read, ours, ours, read, ours]
    assert origins("severity", Rules()) == light + grave
    assert set(origins("house", Rules())) == {ours}
    assert origins("options", Rules()) == ["table", ours, "ruling", ours]


def test_only_a_changed_row_is_the_gms():
    assert origins("damage", CHANGES["damage"][1]) == ["publisher", "publisher", "inferred", "gm"]
    assert origins("options", CHANGES["options"][1]) == ["gm", "gm", "publisher", "gm"]
