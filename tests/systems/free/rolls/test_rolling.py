"""A field's roll in a post, asked for by the GM, and finding clues."""

from dataclasses import replace

import pytest

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.case.inquiry.models import Lead
from rolnegro.scenes.models import Prompt
from rolnegro.systems.free.rolls import usual
from rolnegro.systems.free.rules.building import without_field
from tests.case.leads import hide, known
from tests.factories import UserFactory
from tests.play.pages import errors_on, form_on, poll
from tests.play.table import GM, text
from tests.replays import replayed
from tests.systems.free.rolls.table import THUG, RollingTable
from tests.transfer.archive.files import exported, imported

FOUND = [("La colilla", 0)]


@pytest.fixture
def table(db):
    return replayed(RollingTable)


def preview(table, **data):
    return table.send("Greta", "new_post", table.scene, preview="odds", **data)


def test_the_odds_of_each_band_are_shown_and_the_post_names_the_one_rolled(table):
    shown = text(preview(table, rolled="search", roll_modifier="-10"))
    assert "Buscar 60 60%" in shown
    assert "Superb success 10 or less 10% Great success 11 to 25 15% Success 26 to 50 25%" in shown
    table.roll_as("Greta", 25, roll_modifier="-10", roll_reason="Tras el cuadro")
    table.roll_as("Greta", 4, rolled="vigour", roll_target="15")
    table.roll_as("Greta", 8, 7, rolled="life", roll_modifier="-10")
    table.roll_as("Greta", 3, rolled="gear")
    table.give(search=None, vigour=None)
    page = table.read("Lourdes")
    assert "Tras el cuadro 25 Great success · Total 25 Buscar 60 (−10) · 1d100" in page
    assert "Failure · Total 14 Vigor 10 · 1d20 + Vigor · Target 15" in page
    assert "Success · 1 success Vida 12 (−10) · 2d10 · 8 or more" in page
    assert "Total 5 Equipo · 1d6 + Vigor / 5" in page


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"rolled": "life", "roll_modifier": "-12"}, "Greta has no dice left"),
        ({"rolled": "dexterity"}, "no longer on offer"),
        ({"rolled": "search", "roll_modifier": "1000"}, "999"),
        ({"roll_hidden": "on"}, "Choose what to roll"),
    ],
)
def test_a_roll_that_cannot_be_made_says_why_and_keeps_the_words(table, data, words):
    sent = {"body": "A medias", "speaker": table.keys["Greta"], "reach": "everyone", **data}
    refused = table.rebuffed("Greta", "new_post", table.scene, **sent)
    assert words in str(errors_on(refused))
    assert "A medias" in refused.text


def test_odds_that_have_changed_are_shown_before_any_die_falls(table):
    sent = form_on(preview(table, rolled="search", speaker=table.keys["Greta"], reach="everyone"))
    table.give(search=usual.move())
    assert "odds have changed" in text(table.rebuffed("Greta", "new_post", table.scene, **sent))


def test_a_hidden_roll_leaves_no_trace_and_finds_a_clue_for_the_roller_alone(table):
    hide(table, "La colilla", trait="free:search", result="b3", is_free=True)
    before, watching = table.source("Lourdes"), table.get("Lourdes", "scene", table.scene)
    table.post("Greta", "", rolled="search", roll_hidden="on", dice=[12])
    assert table.source("Lourdes") == before
    assert poll(table.client("Lourdes"), watching).status_code == 204
    assert "Superb success" in table.read("Greta")
    assert (known(table, "Greta"), known(table, "Lourdes")) == (FOUND, [])


def test_the_numbers_of_a_gms_character_stay_with_the_gm(table):
    table.roll_as(THUG, 50)
    table.roll_as(THUG, 9, rolled="vigour", roll_target="873")
    hers, gms = table.read("Greta"), table.read(GM)
    assert "Superb success · Total 50" in hers
    assert "9 Success Vigor · 1d20 + Vigor" in hers
    for number in ("7351", "1470", "4217", "4226", "873"):
        assert (number in hers, number in gms) == (False, True)


def test_a_request_gives_each_their_text_and_the_deadline_rolls_for_the_silent(table, clock):
    table.configure(pace_hours=24, on_silence=OnSilence.EXCUSE)
    table.request(roll_modifier="10", on_b3="Hay una trampilla.", on_b4="Solo polvo.")
    assert "Success 36 to 70 35%" in table.read("Greta")
    table.answer("Greta", "field_roll", dice=[1])
    table.give(search=None)  # What is owed is still rolled as it was asked for.
    clock.tick(table, 100, hours=25)
    for name, earned in (("Greta", [True, False]), ("Lourdes", [False, True])):
        page = table.read(name)
        assert [words in page for words in ("trampilla", "Solo polvo")] == earned
    post = Prompt.unfiltered.filter(kind="field_roll").first().topic
    results = table.read(GM, "request_results", table.scene, post)
    assert all(words in results for words in ("Superb success Greta", "Disaster Lourdes"))


def test_texts_typed_for_other_bands_are_shown_again_before_they_are_sent(table):
    sent = form_on(table.get(GM, "request_roll", table.scene)) | {"rolled": "search", "on_b3": "Lo logras."}
    refused = table.rebuffed(GM, "request_roll", table.scene, **sent)
    assert "other results" in str(errors_on(refused))
    table.do(GM, "request_roll", table.scene, **form_on(refused))
    assert "A roll of Buscar, for Greta and Lourdes." in table.read("Greta")


def test_whoever_can_no_longer_make_a_requested_roll_is_let_off(table, clock):
    table.configure(pace_hours=24)
    table.request("life")
    table.give(life=replace(usual.pool_of_d10s(), notation="(Vida - 12)d10"))
    assert "Greta has no dice left" in table.read("Greta")
    table.answer("Greta", "field_roll", choice="waive")
    clock.tick(table, hours=25)
    assert table.asked("field_roll") == set()


@pytest.mark.parametrize(
    ("faces", "modifier", "learned", "is_asked"),
    [
        ([30], "", FOUND, False),
        ([31], "", [], False),
        ([5], "-10", FOUND, False),
        ([5], "10", [], True),
        ([99, 5], "", [], True),
    ],
)
def test_a_free_clue_comes_with_its_band_unless_the_roll_was_eased_or_repeated(
    table, faces, modifier, learned, is_asked
):
    hide(table, "La colilla", trait="free:search", result="b2", is_free=True)
    for face in faces:
        table.roll_as("Greta", face, roll_modifier=modifier)
    assert known(table, "Greta") == learned
    assert ("What does Greta find? (Buscar: Superb success)" in table.read(GM)) == is_asked


def test_an_entry_hangs_on_one_systems_roll_and_keeps_it_when_saved_again(table):
    table.configure(rule_systems=["sombra", "free"])
    entry = hide(table, "La colilla", trait="free:search", result="b2")

    def form():
        return form_on(table.get(GM, "edit_case_entry", entry.key))

    table.do(GM, "edit_case_entry", entry.key, **form())
    assert Lead.unfiltered.values_list("trait", "result").get() == ("free:search", "b2")
    both = table.rebuffed(GM, "edit_case_entry", entry.key, **form() | {"lead-trait": "notice"})
    assert "found by one roll" in text(both)
    table.give(search=None)
    table.do(GM, "edit_case_entry", entry.key, **form())
    assert "A roll that the sheet no longer has" in table.read(GM, "case_entry", entry.key)
    table.do(GM, "edit_case_entry", entry.key, **form() | {"lead-trait": "notice", "lead-band": ""})
    assert Lead.unfiltered.get().trait == "notice"


def test_an_archive_keeps_the_rolls_and_plays_on(table):
    hide(table, "La colilla", trait="free:search", result="b3", is_free=True)
    table.roll_as(THUG, 50)
    table.request(on_b3="Hay una trampilla.")
    user = UserFactory()
    imported(exported(table.campaign), user)
    table.members[GM] = user.memberships.get()
    table.campaign, table.clients = table.members[GM].campaign, {}
    table.keys = {one.name: one.key for one in table.campaign.characters.all()}
    table.scene = table.campaign.scenes.get(title="La brecha").key

    table.answer("Greta", "field_roll", by=GM, dice=[60])
    assert all(words in table.read(GM) for words in ("Buscar 7351", "Success · Total 60", "trampilla"))
    assert "Buscar: Success" in table.read(GM, "case_entry", Lead.unfiltered.latest("pk").entry.key)


def test_a_roll_that_is_owed_as_it_was_asked_follows_its_fields_even_if_they_trade_names(table):
    table.give(search=replace(usual.under_the_value(), notation="1d100 - Vigor"))
    table.request()
    table.give(search=None)
    table.rename(search="Mirar", dexterity="Buscar", vigour="Aguante")
    table.rename(dexterity="Vigor")
    table.answer("Greta", "field_roll", dice=[68])
    assert "Success · Total 58 Mirar 60" in table.read("Greta")


def test_a_request_for_a_removed_field_says_so_and_is_waived(table):
    table.request()
    table.use(without_field(table.template, "search"))
    assert "“Buscar” is no longer on the sheet." in table.read("Greta")
    table.answer("Greta", "field_roll", choice="waive")
    assert table.asked("field_roll") == {"Lourdes"}


def test_the_builder_says_what_rests_on_a_field_before_it_can_go(table):
    hide(table, "La colilla", trait="free:search", result="b2")
    table.request(who=["Lourdes"])
    starting = {"title": "El patio", "order": "each", "notation": "Buscar", "side": "opposition"}
    table.do(GM, "new_turns", table.scene, who=[table.keys["Greta"]], **starting)
    uses = "Buscar: the clue “La colilla”, a roll that Lourdes owes and the initiative of “El patio”"
    for page in ("remove_sheet_field", "search"), ("remove_sheet_section", "traits"), ("use_shipped_sheet",):
        assert uses in table.read(GM, *page)
    assert "the clue “La colilla”" in table.read(GM, "sheet_field_roll", "search")
    assert "stop working" not in table.read(GM, "remove_sheet_field", "trade")
