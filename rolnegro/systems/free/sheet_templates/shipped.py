"""The templates that the site ships. Each is made in the active language, and is then the campaign's own.

Fields that mean the same share a key, so a campaign that changes from one to another keeps those values.
"""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext_lazy, pgettext
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.rule_systems import Presets
from rolnegro.systems.free.rolls import usual
from rolnegro.systems.free.rules.templates import Field, Kind, Section, Template


def _story(*fields: Field) -> Section:
    gear = Field("gear", pgettext("sheet", "Belongings"), Kind.LIST)
    return Section("story", pgettext("sheet", "Background"), (*fields, gear))


def _percentile() -> Template:
    dexterity, vigour = pgettext("sheet", "Dexterity"), pgettext("sheet", "Vigour")
    will = pgettext("sheet", "Will")

    def rated(key: str, name: str, start: int | str) -> Field:
        return Field(key, name, start=str(start), roll=usual.under_the_value())

    traits = (
        rated("strength_100", pgettext("sheet", "Strength"), 50),
        rated("dexterity_100", dexterity, 50),
        rated("vigour_100", vigour, 50),
        rated("intellect_100", pgettext("sheet", "Intellect"), 50),
        rated("will_100", will, 50),
        rated("presence_100", pgettext("sheet", "Presence"), 50),
    )
    skills = (
        rated("search_100", pgettext("sheet", "Search"), 25),
        rated("listen_100", pgettext("sheet", "Listen"), 25),
        rated("research_100", pgettext("sheet", "Research"), 20),
        rated("persuade_100", pgettext("sheet", "Persuade"), 15),
        rated("stealth_100", pgettext("sheet", "Stealth"), 20),
        rated("first_aid_100", pgettext("sheet", "First aid"), 30),
        rated("fight_100", pgettext("sheet", "Fight"), 25),
        rated("shoot_100", pgettext("sheet", "Shoot"), 20),
        rated("dodge_100", pgettext("sheet", "Dodge"), f"{dexterity} / 2"),
    )
    state = (
        Field("hit_points", pgettext("sheet", "Hit points"), Kind.COUNTER, f"{vigour} / 5"),
        Field(
            "sanity",
            pgettext("sheet", "Sanity"),
            Kind.COUNTER,
            "99",
            start=will,
            roll=usual.under_the_value(),
        ),
        Field("badly_hurt", pgettext("sheet", "Badly hurt"), Kind.TICK),
    )
    return Template(
        (
            Section("traits", pgettext("sheet", "Traits"), traits),
            Section("skills", pgettext("sheet", "Skills"), skills),
            Section("state", pgettext("sheet", "Condition"), state),
            _story(Field("occupation", pgettext("sheet", "Occupation"), Kind.TEXT)),
        )
    )


def _d20() -> Template:
    names = {
        "strength": pgettext("sheet", "Strength"),
        "dexterity": pgettext("sheet", "Dexterity"),
        "vigour": pgettext("sheet", "Vigour"),
        "intellect": pgettext("sheet", "Intellect"),
        "insight": pgettext("sheet", "Insight"),
        "presence": pgettext("sheet", "Presence"),
    }
    bonus = {key: pgettext("sheet", "%(trait)s bonus") % {"trait": name} for key, name in names.items()}
    level = pgettext("sheet", "Level")
    traits = tuple(Field(f"{key}_20", name, start="10") for key, name in names.items())
    bonuses = tuple(
        Field(f"{key}_bonus", bonus[key], Kind.DERIVED, f"{name} / 2 - 5", roll=usual.over_a_target())
        for key, name in names.items()
    )
    fighting = (
        Field("level", level, start="1"),
        Field(
            "attack",
            pgettext("sheet", "Attack"),
            Kind.DERIVED,
            f"{bonus['strength']} + {level}",
            roll=usual.over_a_target(),
        ),
        Field("defence", pgettext("sheet", "Defence"), start=f"10 + {bonus['dexterity']}"),
        Field(
            "hit_points", pgettext("sheet", "Hit points"), Kind.COUNTER, f"{level} * (8 + {bonus['vigour']})"
        ),
    )
    story = _story(
        Field("occupation", pgettext("sheet", "Occupation"), Kind.TEXT),
        Field("talents", pgettext("sheet", "Talents"), Kind.LIST),
    )
    return Template(
        (
            Section("traits", pgettext("sheet", "Traits"), traits),
            Section("bonuses", pgettext("sheet", "Bonuses"), bonuses),
            Section("fighting", pgettext("sheet", "Fighting"), fighting),
            story,
        )
    )


def _moves() -> Template:
    nerve, force = pgettext("sheet", "Nerve"), pgettext("sheet", "Brawn")
    wits, charm = pgettext("sheet", "Wits"), pgettext("sheet", "Charm")

    def move(key: str, name: str, trait: str) -> Field:
        return Field(key, name, Kind.DERIVED, trait, roll=usual.move())

    traits = (Field("nerve", nerve), Field("brawn", force), Field("wits", wits), Field("charm", charm))
    moves = (
        move("take_a_risk", pgettext("sheet", "Take a risk"), nerve),
        move("come_to_blows", pgettext("sheet", "Come to blows"), force),
        move("size_things_up", pgettext("sheet", "Size things up"), wits),
        move("win_someone_over", pgettext("sheet", "Win someone over"), charm),
    )
    state = (
        Field("harm", pgettext("sheet", "Harm"), Kind.COUNTER, "6", start="0"),
        Field("lessons", pgettext("sheet", "Lessons"), Kind.COUNTER, "5", start="0"),
    )
    return Template(
        (
            Section("traits", pgettext("sheet", "Traits"), traits),
            Section("moves", pgettext("sheet", "Moves"), moves),
            Section("state", pgettext("sheet", "Condition"), state),
            _story(Field("bonds", pgettext("sheet", "Bonds"), Kind.LIST)),
        )
    )


def _pool() -> Template:
    body, mind, spirit = pgettext("sheet", "Body"), pgettext("sheet", "Mind"), pgettext("sheet", "Spirit")

    def skill(key: str, name: str, trait: str) -> Field:
        return Field(key, name, start=trait, roll=usual.pool_of_d10s())

    traits = (
        Field("body", body, start="2"),
        Field("mind", mind, start="2"),
        Field("spirit", spirit, start="2"),
    )
    skills = (
        skill("athletics_pool", pgettext("sheet", "Athletics"), body),
        skill("fight_pool", pgettext("sheet", "Fight"), body),
        skill("search_pool", pgettext("sheet", "Search"), mind),
        skill("lore_pool", pgettext("sheet", "Lore"), mind),
        skill("persuade_pool", pgettext("sheet", "Persuade"), spirit),
        skill("stealth_pool", pgettext("sheet", "Stealth"), spirit),
    )
    state = (
        Field("health", pgettext("sheet", "Health"), Kind.COUNTER, f"{body} + 5"),
        Field("resolve", pgettext("sheet", "Resolve"), Kind.COUNTER, f"{mind} + {spirit}"),
    )
    return Template(
        (
            Section("traits", pgettext("sheet", "Traits"), traits),
            Section("skills", pgettext("sheet", "Skills"), skills),
            Section("state", pgettext("sheet", "Condition"), state),
            _story(Field("talents", pgettext("sheet", "Talents"), Kind.LIST)),
        )
    )


def _plus_and_minus() -> Template:
    def skill(key: str, name: str) -> Field:
        return Field(key, name, roll=usual.plus_and_minus())

    skills = (
        skill("athletics_ladder", pgettext("sheet", "Athletics")),
        skill("fight_ladder", pgettext("sheet", "Fight")),
        skill("search_ladder", pgettext("sheet", "Search")),
        skill("lore_ladder", pgettext("sheet", "Lore")),
        skill("persuade_ladder", pgettext("sheet", "Persuade")),
        skill("stealth_ladder", pgettext("sheet", "Stealth")),
    )
    state = (
        Field("strain", pgettext("sheet", "Strain"), Kind.COUNTER, "3", start="0"),
        Field("luck", pgettext("sheet", "Luck"), Kind.COUNTER, "9", start="3"),
        Field("scars", pgettext("sheet", "Scars"), Kind.LIST),
    )
    story = _story(
        Field("concept", pgettext("sheet", "In a phrase"), Kind.TEXT),
        Field("weakness", pgettext("sheet", "Weak spot"), Kind.TEXT),
        Field("talents", pgettext("sheet", "Talents"), Kind.LIST),
    )
    return Template(
        (
            Section("skills", pgettext("sheet", "Skills"), skills),
            Section("state", pgettext("sheet", "Condition"), state),
            story,
        )
    )


@dataclass(frozen=True)
class Shipped:
    name: StrOrPromise
    make: Callable[[], Template]


SHIPPED = {
    "percentile": Shipped(gettext_lazy("Percentile: d100 under the skill"), _percentile),
    "d20": Shipped(gettext_lazy("d20 and a bonus, over a target"), _d20),
    "moves": Shipped(gettext_lazy("2d6 with moves"), _moves),
    "pool": Shipped(gettext_lazy("A pool of d10s, counting successes"), _pool),
    "plus_and_minus": Shipped(gettext_lazy("Four plus-and-minus dice (4dF)"), _plus_and_minus),
    "blank": Shipped(gettext_lazy("A blank sheet"), Template),
}

PRESETS = Presets(
    gettext_lazy("The free system's sheet starts as"),
    {code: one.name for code, one in SHIPPED.items()},
    lambda code: SHIPPED[code].make(),
)
