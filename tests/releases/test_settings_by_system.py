"""Release 0.1.0 kept each system's settings in columns of their own. Those that a GM had changed all arrive."""

import json
from contextlib import nullcontext
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import connection, connections

from combat.abilities import AbilityClass
from combat.fight.state import Order
from rolnegro.campaigns.models import Campaign
from rolnegro.common.refusals import Refused
from rolnegro.hosting.schema import Schema
from rolnegro.hosting.startup import prepare_database
from rolnegro.systems.gumshoe.abilities.ability_list import DEFAULT_ABILITIES, Ability
from rolnegro.systems.gumshoe.campaign_rules import GumshoeRules
from rolnegro.systems.gumshoe.system import gumshoe_rules
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.transfer.archive.tables import CAMPAIGN
from tests.backups.sites import Sites
from tests.races.conftest import empty_postgres
from tests.releases import in_place
from tests.releases.release import RELEASES
from tests.transfer.archive.files import imported

[FIRST] = [release for release in RELEASES if str(release) == "0.1.0"]
TAROT = {"key": "tarot", "group": "focus", "custom_name": "Tarot", "retired": True}


def changed_by_a_gm(old, off):
    abilities, sombra = old["stored_abilities"], old["stored_sombra"]
    return {
        f"uses_{off}": False,
        "order": "lowest_first",
        "strict_order": True,
        "toll_after_failure": False,
        "injury_limit": 5,
        "shock_limit": 4,
        "point_budget": 30,
        "stored_abilities": abilities | {"data": [*abilities["data"][: len(DEFAULT_ABILITIES)], TAROT]},
        "stored_sombra": sombra | {"data": sombra["data"] | {"hidden_share": 37, "sure_extremes": True}},
    }


def check_arrived(campaign, on):
    abilities = (*DEFAULT_ABILITIES, Ability("tarot", AbilityClass.FOCUS, "Tarot", retired=True))
    assert campaign.rule_systems == [on]
    assert gumshoe_rules(campaign) == GumshoeRules(Order.LOWEST_FIRST, True, False, 5, 4, 30, abilities)
    assert (sombra_rules(campaign).hidden_share, sombra_rules(campaign).sure_extremes) == (37, True)


@pytest.mark.database
@pytest.mark.parametrize(("on", "off"), [("sombra", "group_fights"), ("group_fights", "sombra")])
def test_through_the_migration(on, off, tmp_path, settings, django_db_blocker):
    database = empty_postgres() if connection.vendor == "postgresql" else nullcontext("")
    with django_db_blocker.unblock(), database as url, Sites(tmp_path, settings).at("site", url) as folder:
        in_place.install(FIRST, folder)
        released = Schema(connections["default"]).executor.loader.project_state(("campaigns", "0001_initial"))
        campaigns = released.apps.get_model("campaigns", "Campaign").objects.filter(
            key=FIRST.facts["campaign"]
        )
        campaigns.update(**changed_by_a_gm(campaigns.values().get(), off))
        prepare_database()
        check_arrived(Campaign.objects.get(key=FIRST.facts["campaign"]), on)


def archive_with(change):
    out = BytesIO()
    with ZipFile(FIRST.archive) as source, ZipFile(out, "w") as changed:
        old = json.loads(source.read(CAMPAIGN.path))
        for name in source.namelist():
            changed.writestr(
                name, json.dumps(old | change(old)) if name == CAMPAIGN.path else source.read(name)
            )
    return out.getvalue()


@pytest.mark.django_db
@pytest.mark.parametrize(("on", "off"), [("sombra", "group_fights"), ("group_fights", "sombra")])
def test_through_an_archive(on, off):
    imported(archive_with(lambda old: changed_by_a_gm(old, off)))
    check_arrived(Campaign.objects.get(), on)


@pytest.mark.django_db
@pytest.mark.parametrize(
    "damage",
    [{"injury_limit": 40_000}, {"order": "random"}, {"stored_abilities": None}, {"rule_systems": ["sombra"]}],
    ids=str,
)
def test_an_archive_with_damaged_settings_is_refused(damage):
    with pytest.raises(Refused, match=r"damaged at tables/campaign\.jsonl:1"):
        imported(archive_with(lambda old: damage))
