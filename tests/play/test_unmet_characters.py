"""A test or a request names those who take it, so it is never put to someone whom the players have not met."""

import pytest

from combat.ability_tests import AbilityTest
from combat.joint_tests import Joint
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.models import Character, StoredSheet
from rolnegro.common.refusals import Refused
from rolnegro.systems.gumshoe.ability_tests.actions.joint_tests import Team, team_up
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import ask_for_test
from rolnegro.systems.gumshoe.system import GUMSHOE
from tests.play.table import GM
from tests.replays import replayed
from tests.systems.gumshoe.ability_tests.test_ability_tests import write_hazard
from tests.systems.sombra.table import THUG, SombraTable

ASKED = [
    *(("request_roll", kind, "who") for kind in ("test", "hazard", "check")),
    *(("team_up", "", field) for field in ("who", "partners")),
]


@pytest.fixture
def stalked(db):
    """The thug is in the cast, with both sheets, and the players do not know of him."""
    table = replayed(SombraTable)
    Character.objects.filter(name=THUG).update(listed=False)
    StoredSheet.unfiltered.update_or_create(
        character=Character.objects.get(name=THUG),
        system=GUMSHOE,
        defaults={"stored": StoredSheet.unfiltered.get(character__name="Greta", system=GUMSHOE).stored},
    )
    return table


def asking(table, field):
    usual = {"ability": "athletics", "difficulty": 4, "joint": "piggyback", "trait": "notice", "grades": 0}
    others = {"who": table.keys["Greta"], "partners": table.keys["Lourdes"], "hazard": write_hazard(table)}
    return usual | others | {field: table.keys[THUG]}


@pytest.mark.parametrize(("route", "kind", "field"), ASKED)
def test_someone_unmet_is_neither_offered_nor_named(stalked, route, kind, field):
    assert THUG not in stalked.read(GM, route, stalked.scene, kind=kind)

    stalked.rebuffed(GM, route, stalked.scene, kind=kind, **asking(stalked, field))

    assert THUG not in stalked.source("Lourdes")


@pytest.mark.parametrize(("route", "kind", "field"), ASKED)
def test_he_can_be_asked_once_he_has_spoken_to_the_scene(stalked, route, kind, field):
    stalked.post(GM, "¿Quién anda ahí?", speaker=stalked.keys[THUG])

    stalked.do(GM, route, stalked.scene, kind=kind, **asking(stalked, field))

    assert stalked.campaign.characters.get(name=THUG).unfiltered_prompts.count() == 1


def test_the_actions_refuse_him_too(stalked):
    sent, test, thug = Submission(stalked.members[GM], "one"), AbilityTest("athletics", 4), stalked.keys[THUG]

    with pytest.raises(Refused, match="The players have not met"):
        ask_for_test(sent, stalked.scene, [thug], test)
    with pytest.raises(Refused, match="The players have not met"):
        team_up(sent, stalked.scene, Team(Joint.PIGGYBACK, thug, [stalked.keys["Greta"]]), test)


def test_the_gm_can_still_bring_him_on_with_a_roll_of_his_own(stalked):
    test = {"ability": "athletics", "difficulty": 4, "spend": 0}

    stalked.do(GM, "roll_test", stalked.scene, who=stalked.keys[THUG], dice=[5], **test)

    assert THUG in stalked.read("Lourdes")
