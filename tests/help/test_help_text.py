import re
from dataclasses import replace

import pytest
from django.utils import translation
from django.utils.html import strip_tags
from django.utils.translation.trans_real import catalog

from combat.abilities import AbilityClass
from rolnegro.campaigns.models import Campaign
from rolnegro.common.jinja import Missing
from rolnegro.dice import parse
from rolnegro.help.pages import contents, sections
from rolnegro.help.prose import CONTROL, source
from rolnegro.help.topics import TOPICS
from rolnegro.systems.gumshoe.abilities.ability_list import Ability
from rolnegro.systems.gumshoe.system import gumshoe_rules
from sombra.rules import House
from sombra.tables import DAMAGE, GRAVE, DamageType, Formula, Location
from tests.campaigns.rules import BOTH, gumshoe_with, sombra_with

GENERAL = {"new-player", "new-gm", "writing", "dice", "pace", "languages", "votes", "looks", "case"}
GENERAL |= {"theories", "mentions", "clues", "chapters", "advancement", "maps"}
GROUP_FIGHTS = {"fights", "cards", "tests"}
SOMBRA = {"rolls", "wounds", "gunfights", "chases", "gear"}


def html(slug, campaign):
    return "\n".join(body for _, body in sections(TOPICS[slug], campaign))


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("campaign", "slugs"),
    [
        (None, GENERAL),
        (Campaign(key="c", rule_systems=["group_fights"]), GENERAL | GROUP_FIGHTS),
        (Campaign(key="c", rule_systems=["sombra"]), GENERAL | SOMBRA),
        (Campaign(key="c", rule_systems=BOTH), GENERAL | GROUP_FIGHTS | SOMBRA),
    ],
)
def test_the_topics_of_the_rule_sets_in_use_render_with_no_gaps(language, campaign, slugs, monkeypatch):
    monkeypatch.setattr(Missing, "__str__", lambda _missing: "{missing}")
    with translation.override(language):
        assert {entry.url.split("/")[-2] for entry in contents(campaign)} == slugs
        for slug in slugs:
            text = html(slug, campaign)
            assert "<p>" in text
            assert re.findall(r"[{}].*|\[\[.*|\*\*.*|^#.*|\|-.*", text, re.MULTILINE) == []


@pytest.mark.parametrize(
    ("language", "of_rules"),
    [
        (
            "en",
            r"\bfights?\b|gunfight|chase|roll request|(your|any|speaker's|the) sheet|standing orders|advancement",
        ),
        ("es", r"combate|tiroteo|persecución|peticiones de tirada|\bficha\b|órdenes permanentes|mejora"),
    ],
)
def test_with_no_rules_the_guides_speak_of_them_only_to_say_that_there_are_none(language, of_rules):
    with translation.override(language):
        guides = ("new-player", "new-gm", "writing", "dice", "pace")
        pages = [sections(TOPICS[slug], Campaign(key="c", rule_systems=[])) for slug in guides]
    text = "\n".join(f"{section.title}\n{body}" for page in pages for section, body in page)
    [line] = [line for line in text.splitlines() if re.search(of_rules, line, re.IGNORECASE)]
    assert line.startswith(("<p>With no rule set ticked", "<p>Si no marcas ningún reglamento"))


@pytest.mark.parametrize(
    ("campaign", "anchors"),
    [
        (None, {"one-visit", "gunfights-and-chases", "requests"}),
        (Campaign(rule_systems=["sombra"]), {"gunfights-and-chases", "requests"}),
        (Campaign(rule_systems=["group_fights"]), {"one-visit", "requests"}),
        (Campaign(rule_systems=["free"]), {"requests"}),
    ],
)
def test_a_guide_has_a_section_on_a_rule_set_only_where_it_is_on(campaign, anchors):
    always = {"deadlines", "away", "awaited", "notifications"}
    assert {section.anchor for section, _ in sections(TOPICS["pace"], campaign)} == always | anchors


def test_the_index_has_the_guides_first_and_then_each_systems_rules():
    assert [entry.url.split("/")[-2] for entry in contents(Campaign(key="c", rule_systems=BOTH))] == [
        *("new-player", "new-gm", "writing", "dice", "pace"),
        *("case", "theories", "clues", "languages", "votes", "chapters", "advancement", "looks", "mentions"),
        "maps",
        *("fights", "cards", "tests", "rolls", "wounds", "gunfights", "chases", "gear"),
    ]


@pytest.mark.parametrize("slug", TOPICS)
def test_both_languages_have_the_same_sections_values_and_controls(slug):
    english, spanish = (
        sorted(re.findall(r"\{#.*?\}|\{\{.*?\}\}|\{%.*?%\}|\[\[.*?\]\]", source(slug, language)))
        for language in ("en", "es")
    )
    assert english == spanish


def test_every_control_named_is_a_message_of_the_site():
    named = {name for slug in TOPICS for name in CONTROL.findall(source(slug, "en"))}
    with translation.override("es"):
        assert [name for name in named if name not in catalog()._catalog] == []
        assert ">Tirada</b>" in html("rolls", Campaign())


@pytest.mark.parametrize(
    ("slug", "settings", "words"),
    [
        ("fights", gumshoe_with(order="lowest_first"), "Lowest spend first"),
        ("fights", gumshoe_with(strict_order=True), "you cannot roll before your turn"),
        ("fights", gumshoe_with(toll_after_failure=False), "a failure pays no Toll"),
        ("cards", gumshoe_with(injury_limit=5), "Injury number 5 kills"),
        ("cards", gumshoe_with(shock_limit=2), "Shock number 2 takes"),
        ("tests", gumshoe_with(point_budget=40), "add up to 40 at most"),
        ("rolls", sombra_with(sure_extremes=True), "1-1-1 always succeeds"),
        ("rolls", sombra_with(modified_sums=True), "sums with their modifiers"),
        ("wounds", sombra_with(hit_point_factor=4), "Bruno has 20 hit points"),
        ("wounds", sombra_with(locations=(Location.HEAD,) * 10), "2 on the shadow die (head)"),
        ("wounds", sombra_with(damage={**DAMAGE, DamageType.PISTOL: Formula(2, 1)}), "the damage is 18"),
        ("wounds", sombra_with(grave=replace(GRAVE, threshold=3)), "the wound is light"),
        ("wounds", sombra_with(house=House(treatment_factor=2)), "regains up to 8"),
        ("gunfights", sombra_with(house=House(run=25)), "a run 25 m"),
    ],
)
def test_a_changed_setting_changes_the_text(slug, settings, words):
    assert words in strip_tags(html(slug, Campaign(**settings)))
    assert words not in strip_tags(html(slug, Campaign()))


def test_a_campaigns_own_ability_is_listed_as_text_and_a_retired_one_is_not():
    own = Ability("own", AbilityClass.FOCUS, "<i>*Tarot*</i> {{ cap }}")
    gone = Ability("gone", AbilityClass.FOCUS, "Juggling", retired=True)
    text = html(
        "tests", Campaign(**gumshoe_with(ability_list=(*gumshoe_rules(Campaign()).abilities, own, gone)))
    )
    assert "&lt;i&gt;*Tarot*&lt;/i&gt; {{ cap }}" in text
    assert "Juggling" not in text


def test_the_help_does_not_tell_how_much_of_a_wound_is_hidden():
    for slug in SOMBRA:
        assert html(slug, Campaign(**sombra_with(hidden_share=37))) == html(slug, Campaign())


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_roll_shown_can_be_typed(language):
    shown = re.findall(r"`(.+?)`", source("dice", language))
    assert len(shown) > 10
    for typed in shown:
        expression = parse(typed)
        assert expression.minimum < expression.maximum
