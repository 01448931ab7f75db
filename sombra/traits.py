"""Attributes, skills and qualities, by their stable keys. A campaign can edit the lists."""

from dataclasses import dataclass
from enum import StrEnum


class Group(StrEnum):
    BODY = "body"
    DEXTERITY = "dexterity"
    INSTINCT = "instinct"
    INTELLECT = "intellect"
    PRESENCE = "presence"


PHYSICAL = (Group.BODY, Group.DEXTERITY)
"""A roll on an attribute of these groups is a physical action, which wounds hinder."""

LOWEST_ATTRIBUTE, HIGHEST_ATTRIBUTE = 1, 10
ATTRIBUTE_FACTOR = 3
"""A roll on a bare attribute has three times its value as the target."""


@dataclass(frozen=True)
class Attribute:
    """An attribute. A default trait has no `name`, and is worded by its key. A removed one is only `retired`."""

    key: str
    group: Group
    name: str = ""
    retired: bool = False


@dataclass(frozen=True)
class Skill:
    key: str
    attribute: str
    name: str = ""
    retired: bool = False


@dataclass(frozen=True)
class Quality:
    key: str
    name: str = ""
    retired: bool = False


STRENGTH, RESISTANCE = "strength", "resistance"
AGILITY, COORDINATION, SPEED = "agility", "coordination", "speed"
PERCEPTION, LOGIC = "perception", "logic"
BRAWL, MEDICINE, DRIVE, JUMP = "brawl", "medicine", "drive", "jump"
AMBIDEXTROUS = "ambidextrous"

REQUIRED = (STRENGTH, RESISTANCE, AGILITY, COORDINATION, BRAWL, MEDICINE, DRIVE, JUMP, AMBIDEXTROUS)
"""The rules name these, so a campaign cannot do without them."""

ATTRIBUTES = (
    Attribute(STRENGTH, Group.BODY),
    Attribute(RESISTANCE, Group.BODY),
    Attribute("vitality", Group.BODY),
    Attribute(AGILITY, Group.DEXTERITY),
    Attribute(COORDINATION, Group.DEXTERITY),
    Attribute(SPEED, Group.DEXTERITY),
    Attribute("concentration", Group.INSTINCT),
    Attribute("intuition", Group.INSTINCT),
    Attribute(PERCEPTION, Group.INSTINCT),
    Attribute("invention", Group.INTELLECT),
    Attribute(LOGIC, Group.INTELLECT),
    Attribute("will", Group.PRESENCE),
)

SKILLS = (
    Skill("handguns", COORDINATION),
    Skill("long_guns", COORDINATION),
    Skill("automatic_weapons", COORDINATION),
    Skill("blades", AGILITY),
    Skill("clubs", STRENGTH),
    Skill(BRAWL, AGILITY),
    Skill(DRIVE, COORDINATION),
    Skill(JUMP, AGILITY),
    Skill("sneak", AGILITY),
    Skill("notice", PERCEPTION),
    Skill(MEDICINE, LOGIC),
    Skill("tinker", "invention"),
    Skill("streetwise", "intuition"),
    Skill("intimidate", "will"),
)

QUALITIES = (Quality(AMBIDEXTROUS),)
