from sombra.passing_time import rounds_in
from tests.factories import make_character, make_sombra
from tests.play.table import text
from tests.systems.sombra.sheets.table import SHEET, adjust, inflict, pass_time, sombra_of


def lost(character):
    return sum(wound.lost for wound in sombra_of(character).wounds)


def test_minutes_are_whole_rounds_of_three_point_six_seconds():
    assert [rounds_in(minutes) for minutes in (1, 3, 60)] == [16, 50, 1000]


def test_only_the_chosen_bleed(table, gunwoman):
    thug = make_sombra(table.gm, make_character(table.gm, None, "Thug"), SHEET)
    for one in (gunwoman, thug):
        inflict(table, one, 10)
    assert pass_time(table, [gunwoman], 1, "minutes").status_code == 302
    assert (lost(gunwoman), lost(thug)) == (13, 10)
    assert "Time passes: A wait" in text(table.get(table.player, "character", gunwoman.key))


def test_a_preview_changes_nothing_and_a_double_click_bleeds_once(table, gunwoman):
    inflict(table, gunwoman, 10)
    form = {"who": gunwoman.key, "amount": 30, "unit": "rounds", "reason": "A wait"}
    preview = table.post(table.gm, "pass_time", **form)
    assert "Loses 5 points. Is dying from round 25." in text(preview)
    assert lost(gunwoman) == 10
    table.post_twice(table.gm, "pass_time", **form, previewed=preview.context["preview"].key)
    assert lost(gunwoman) == 15


def test_nothing_happens_that_was_not_previewed(table, gunwoman):
    inflict(table, gunwoman, 5)
    form = {"who": gunwoman.key, "amount": 16, "unit": "rounds", "reason": "A wait"}
    previewed = table.post(table.gm, "pass_time", **form).context["preview"].key
    longer = table.post(table.gm, "pass_time", **form | {"amount": 32}, previewed=previewed)
    inflict(table, gunwoman, 5, "left_leg")
    worse = table.post(table.gm, "pass_time", **form, previewed=previewed)
    for refused in (longer, worse):
        assert "not what you previewed" in text(refused)
        assert "Loses 2 points." in text(refused)
    assert lost(gunwoman) == 10


def test_with_nobody_bleeding_the_page_says_so(table, gunwoman):
    adjust(table, gunwoman, "staunch", wounds=inflict(table, gunwoman, 5))
    assert "Nobody is bleeding" in text(table.get(table.gm, "pass_time"))
