"""The GM asks once, and each reads only the text that their result earns."""

import pytest

from combat.degrees import degrees_reached
from rolnegro.campaigns.automatic import OnSilence
from rolnegro.roll_requests.texts import RollRequest
from rolnegro.scenes.models import Post, Prompt
from sombra.rolls import Outcome, outcomes_reached
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.replays import replayed
from tests.systems.sombra.table import FAILURE, SUCCESS, WATCHER, SombraTable

TEXTS = {"on_success": "Ves huellas.", "on_failure": "Oyes el viento.", "hours": 3}


@pytest.fixture
def table(db):
    table = replayed(SombraTable)
    table.configure(on_silence=OnSilence.WAIT)
    return table


def request(table, kind, **data):
    table.do(
        GM,
        "request_roll",
        table.scene,
        kind=kind,
        who=[table.keys["Greta"], table.keys["Lourdes"]],
        **TEXTS | data,
    )
    return Post.unfiltered.latest("pk").key


def texts_read(table, who):
    page = table.source(who)
    return [word for word in ("huellas", "viento", "puerta") if word in page]


def test_a_margin_falls_back_only_to_the_plain_text():
    def earned(*written):
        texts = RollRequest({one: one for one in written})
        return [texts.text_for(degrees_reached(margin)) for margin in (3, 2, 0, -1, -2)]

    assert earned("success", "failure") == ["success"] * 3 + ["failure"] * 2
    assert earned("great_success", "bad_failure") == ["great_success", "", "", "", "bad_failure"]


def test_an_outcome_falls_back_to_a_milder_one_on_its_side_and_never_to_a_stronger():
    def earned(*written):
        texts = RollRequest({one: one for one in written})
        return [texts.text_for(outcomes_reached(outcome)) for outcome in Outcome]

    assert earned("critical", "fumble") == ["critical", "", "", "", "", "fumble"]
    assert earned("success", "failure") == ["success", "success", "", "", "failure", "failure"]
    assert earned("low_success", "low_failure") == ["low_success"] * 3 + ["low_failure"] * 3
    assert earned("critical", "low_success") == ["critical", "low_success", "low_success", "", "", ""]


def test_a_lone_text_for_a_critical_is_read_only_on_a_critical(table):
    texts = {"on_success": "", "on_failure": "", "on_critical": "Una puerta."}
    request(table, "check", trait="notice", grades=0, **texts)

    table.answer("Greta", "check", dice=SUCCESS)
    table.answer("Lourdes", "check", dice=(2, 2, 2))

    assert [texts_read(table, who) for who in ("Greta", "Lourdes")] == [[], ["puerta"]]


def test_search_finds_an_earned_text_only_for_its_readers(table):
    request(table, "check", trait="notice", grades=0)
    table.answer("Greta", "check", dice=SUCCESS, body="Me agacho.")

    def finders(words):
        pages = {who: table.read(who, "search", q=words) for who in (GM, "Greta", "Lourdes", WATCHER)}
        return [who for who, page in pages.items() if "post found" in page or "Ves" in page]

    assert finders("huellas") == finders("agacho huella*") == [GM, "Greta"]
    assert finders("viento") == finders("huellas barco") == []
    assert "Private text Ves huellas" in table.read("Greta", "search", q="huellas")


def test_one_taps_and_the_deadline_rolls_for_the_other_even_where_silence_waits(table, clock):
    asked = request(table, "test", ability="health", difficulty=3, on_great_success="Una puerta.")
    assert texts_read(table, "Greta") == []
    table.answer("Greta", "test", spend=0, dice=[6])
    assert (clock.tick(table, hours=2), clock.tick(table, 1, hours=1)) == (0, 1)

    read = [texts_read(table, who) for who in ("Greta", "Lourdes", WATCHER)]
    assert read == [["puerta"], ["viento"], []]
    results = table.read(GM, "request_results", table.scene, asked)
    assert "Success by 3 or more Greta Una puerta. Success Nobody has this result. Ves huellas." in results
    assert "Failure by 2 or more Lourdes" in results


def test_a_sombra_request_needs_no_group_fights_and_takes_its_grades(table, clock):
    table.configure(rule_systems=["sombra"])
    assert table.url("request_roll", table.scene) in table.source(GM)
    request(table, "check", trait="notice", grades=1)
    table.rebuffed("Greta", "prompt", table.prompt("Greta", "check"), choice="waive", status=404)
    table.answer("Greta", "check", dice=SUCCESS)  # 10 would pass Notice 12, but for the grade.
    assert clock.tick(table, 1, 2, 4, hours=3) == 1

    assert [texts_read(table, who) for who in ("Greta", "Lourdes")] == [["viento"], ["huellas"]]


def test_the_gm_rolls_for_the_rest_and_lets_off_whoever_is_down(table):
    form = {"trait": "notice", "grades": 0, "who": [table.keys["Greta"]], **TEXTS}
    refused = table.rebuffed(
        GM, "request_roll", table.scene, kind="check", **form | {"on_fumble": "x" * 5001}
    )
    assert "The limit is 5000" in errors_on(refused)
    assert form_on(refused)["on_success"] == "Ves huellas."

    asked = request(table, "check", trait="notice", grades=0)
    table.hurt("Lourdes", 40)
    table.do(GM, "settle_test", table.scene, asked, choice="roll", dice=FAILURE)

    assert not Prompt.unfiltered.filter(closed_by=None).exists()
    assert "Greta Oyes el viento. Let off: Lourdes" in table.read(GM, "request_results", table.scene, asked)
