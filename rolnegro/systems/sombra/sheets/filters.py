"""The parts of a Sistema Sombra sheet. A player must be handed `sheet.as_believed()`."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rolnegro.campaigns.models import Campaign
from rolnegro.common.folding import folded
from rolnegro.common.templating import add_filters, fragment, template_filter
from rolnegro.systems.sombra.sheets.archetypes import USUAL
from rolnegro.systems.sombra.sheets.drafts import Draft
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra import budgets
from sombra.gear import Grip
from sombra.passing_time import is_bleeding
from sombra.sheets import Condition, Sheet
from sombra.traits import Group

add_filters(is_bleeding)


@template_filter
def condition(sheet: Sheet, campaign: Campaign) -> Condition:
    return sheet.condition(sombra_rules(campaign))


@template_filter
def scores(sheet: Sheet, campaign: Campaign) -> SafeString:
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
    return fragment(
        "systems/sombra/sheets/scores.html",
        groups=[(group, rows) for group, rows in groups if rows],
        trained=[row for row in skills if row[1] is not None],
        untrained=[row for row in skills if row[1] is None],
        qualities=[trait_name(one) for one in rules.qualities if sheet.has(one.key) and not one.retired],
        initiative=sheet.initiative(rules),
    )


@template_filter
def gear(sheet: Sheet, campaign: Campaign) -> SafeString:
    rules = sombra_rules(campaign)
    weapons = sorted(sheet.weapons, key=lambda one: (list(Grip).index(one.grip), folded(one.weapon.name)))
    return fragment(
        "systems/sombra/sheets/gear.html",
        weapons=[
            (one, trait_name(rules.trait(one.weapon.skill)), sheet.target(one.weapon.skill, rules))
            for one in weapons
        ],
        armour=sheet.armour,
    )


@template_filter
def totals(draft: Draft, campaign: Campaign) -> SafeString:
    spent = budgets.totals(draft.scores, len(draft.gear), sombra_rules(campaign))
    names = (_("Attributes"), _("Skills"), pgettext("character tab", "Gear"))
    return fragment("systems/sombra/sheets/totals.html", totals=list(zip(names, spent, strict=True)))


@template_filter
def budget_note(campaign: Campaign) -> SafeString:
    """What an archetype costs, to compare a draft with."""
    rules = sombra_rules(campaign)
    attributes, skills, _gear = budgets.totals(USUAL.scores_in(rules), 0, rules)
    return fragment(
        "systems/sombra/sheets/budget_note.html",
        attributes=attributes.spent,
        skills=skills.spent,
        quality=rules.house.quality_cost,
    )
