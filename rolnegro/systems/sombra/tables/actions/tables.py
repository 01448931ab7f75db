"""Saving and resetting a campaign's Sistema Sombra tables."""

from dataclasses import replace
from enum import StrEnum

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.refusals import Refused
from rolnegro.systems.sombra.system import SETTINGS, sombra_rules
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra.rules import Rules
from sombra.validity import check_rules, gives_initiative


class RulesTable(StrEnum):
    """A part of the rules that is saved as one."""

    LOCATION = "location"
    DAMAGE = "damage"
    SEVERITY = "severity"
    HOUSE = "house"
    OPTIONS = "options"
    CREATION = "creation"

    def copied(self, source: Rules, into: Rules) -> Rules:
        return replace(into, **{name: getattr(source, name) for name in PARTS[self]})

    def is_default(self, rules: Rules) -> bool:
        return self.copied(Rules(), rules) == rules


PARTS = {
    RulesTable.LOCATION: ("locations",),
    RulesTable.DAMAGE: ("damage",),
    RulesTable.SEVERITY: ("light", "grave"),
    RulesTable.HOUSE: ("house",),
    RulesTable.OPTIONS: ("hit_point_factor", "sure_extremes", "modified_sums", "hidden_share"),
    RulesTable.CREATION: ("creation",),
}


@action("sombra_table.save", gm_only=True)
def save_table(act: Act, table: RulesTable, source: Rules) -> None:
    """Save one table from `source`, so that what another GM has just saved in the others stays."""
    store(act, table.copied(source, sombra_rules(act.campaign)))


@action("sombra_table.reset", gm_only=True)
def reset_table(act: Act, table: RulesTable) -> None:
    rules = table.copied(Rules(), sombra_rules(act.campaign))
    for attribute in rules.attributes:
        if attribute.retired and gives_initiative(attribute.key, rules):
            message = _("The default initiative adds “%(name)s”, which is retired. Bring it back first.")
            raise Refused(message % {"name": trait_name(attribute)})
    store(act, rules)


def store(act: Act, rules: Rules) -> None:
    check_rules(rules)
    SETTINGS.save(act.campaign, rules)
