"""The parts of a Sistema Sombra sheet. A player must be handed `sheet.as_believed()`."""

from typing import Any

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rolnegro.campaigns.models import Campaign
from rolnegro.common.folding import folded
from rolnegro.systems.sombra.sheets.archetypes import USUAL
from rolnegro.systems.sombra.sheets.drafts import Draft
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra import budgets
from sombra.gear import Grip
from sombra.passing_time import is_bleeding
from sombra.sheets import Condition, Sheet
from sombra.traits import Group

register = template.Library()
register.filter(is_bleeding)


@register.filter
def condition(sheet: Sheet, campaign: Campaign) -> Condition:
    return sheet.condition(sombra_rules(campaign))


@register.inclusion_tag("systems/sombra/sheets/scores.html")
def scores(sheet: Sheet, campaign: Campaign) -> dict[str, Any]:
    rules = sombra_rules(campaign)
    attributes = [
        (one.group, trait_name(one), sheet.scores.get(one.key), sheet.target(one.key, rules))
        for one in rules.attributes
        if not one.retired
    ]
    skills = [
        (
            trait_name(one),
            sheet.scores.get(one.key),
            trait_name(rules.trait(one.attribute)),
            sheet.target(one.key, rules),
        )
        for one in sorted(rules.skills, key=lambda one: folded(trait_name(one)))
        if not one.retired
    ]
    groups = [(group, [row[1:] for row in attributes if row[0] is group]) for group in Group]
    return {
        "groups": [(group, rows) for group, rows in groups if rows],
        "trained": [row for row in skills if row[1] is not None],
        "untrained": [row for row in skills if row[1] is None],
        "qualities": [trait_name(one) for one in rules.qualities if sheet.has(one.key) and not one.retired],
        "initiative": sheet.initiative(rules),
    }


@register.inclusion_tag("systems/sombra/sheets/gear.html")
def gear(sheet: Sheet, campaign: Campaign) -> dict[str, Any]:
    rules = sombra_rules(campaign)
    weapons = sorted(sheet.weapons, key=lambda one: (list(Grip).index(one.grip), folded(one.weapon.name)))
    return {
        "weapons": [
            (one, trait_name(rules.trait(one.weapon.skill)), sheet.target(one.weapon.skill, rules))
            for one in weapons
        ],
        "armour": sheet.armour,
    }


@register.inclusion_tag("systems/sombra/sheets/totals.html")
def totals(draft: Draft, campaign: Campaign) -> dict[str, Any]:
    spent = budgets.totals(draft.scores, len(draft.gear), sombra_rules(campaign))
    names = (_("Attributes"), _("Skills"), pgettext("character tab", "Gear"))
    return {"totals": list(zip(names, spent, strict=True))}


@register.inclusion_tag("systems/sombra/sheets/budget_note.html")
def budget_note(campaign: Campaign) -> dict[str, Any]:
    """What an archetype costs, to compare a draft with."""
    rules = sombra_rules(campaign)
    attributes, skills, _gear = budgets.totals(USUAL.scores_in(rules), 0, rules)
    return {"attributes": attributes.spent, "skills": skills.spent, "quality": rules.house.quality_cost}
