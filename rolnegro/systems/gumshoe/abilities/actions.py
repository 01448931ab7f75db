"""Changing a campaign's list of general abilities."""

from dataclasses import replace

from django.http import Http404
from django.utils.translation import gettext as _

from combat.abilities import AbilityClass
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.systems.gumshoe.abilities.ability_list import Ability
from rolnegro.systems.gumshoe.system import SETTINGS, gumshoe_rules

MOST_ABILITIES = 60


@action("ability.add", gm_only=True)
def add_ability(act: Act, name: str, group: AbilityClass) -> str:
    if len(gumshoe_rules(act.campaign).all_abilities) >= MOST_ABILITIES:
        message = _("The limit is %(limit)d abilities, retired ones included. Rename one instead.")
        raise Refused(message % {"limit": MOST_ABILITIES})
    ability = Ability(new_key(), group, name)
    _check_name(act.campaign, ability)
    _store(act.campaign, ability)
    return ability.key


@action("ability.edit", gm_only=True)
def edit_ability(act: Act, key: str, name: str, group: AbilityClass, *, retired: bool) -> None:
    """A default ability whose name is left alone goes on reading in each reader's language."""
    before = editable_ability(act.campaign, key)
    after = replace(before, group=group, retired=retired)
    if name != before.name:
        after = replace(after, custom_name=name)
        _check_name(act.campaign, after)
    _store(act.campaign, after)


def editable_ability(campaign: Campaign, key: str) -> Ability:
    """The ability with this key, or a 404. The required ones are fixed, as the rules and their messages name them."""
    ability = gumshoe_rules(campaign).all_abilities.get(key)
    if ability is None or ability.is_required:
        raise Http404
    return ability


def _check_name(campaign: Campaign, ability: Ability) -> None:
    for other in gumshoe_rules(campaign).all_abilities.values():
        if other.key != ability.key and other.answers_to(ability.name):
            if other.retired:
                message = _("“%(name)s” is a retired ability. Bring it back, or choose another name.")
            else:
                message = _("The campaign already has “%(name)s”. Choose another name.")
            raise Refused(message % {"name": other.name}, field="name")


def _store(campaign: Campaign, ability: Ability) -> None:
    rules = gumshoe_rules(campaign)
    listed = rules.all_abilities | {ability.key: ability}
    SETTINGS.save(campaign, replace(rules, ability_list=tuple(listed.values())))
