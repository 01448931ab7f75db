"""The house values, the options, and the budget for new characters."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from rolnegro.advancement.models import MOST_AWARDED
from rolnegro.common.forms.choices import ManyOf
from rolnegro.systems.sombra.sheets.archetypes import MOST_IN_A_KIT, USUAL
from rolnegro.systems.sombra.tables.forms.rows import TableForm, number, tick
from rolnegro.systems.sombra.tables.trait_names import in_use
from sombra import origins
from sombra.budgets import totals
from sombra.rules import Creation, Rules

INITIATIVES = {
    "primary_initiative": _("Primary initiative, unless the sheet gives one"),
    "secondary_initiative": _("Secondary initiative, unless the sheet gives one"),
}
# Each value's label, with the least and the most that it can be.
NUMBERS = {
    "untrained_level": (_("Level of an untrained skill"), 0, 20),
    "recoil_penalty": (_("Penalty for too little Strength for the recoil"), 0, 30),
    "rounds_to_clear_a_jam": (_("Rounds to clear a jam"), 1, 20),
    "undeclared_defence_penalty": (_("Penalty to an undeclared parry or dodge"), 0, 30),
    "treatment_factor": (_("Times that a first treatment restores the low die"), 0, 10),
    "critical_treatment_factor": (_("Times that a critical first treatment restores it"), 0, 10),
    "walk": (_("Metres walked in a round"), 2, 100),
    "run": (_("Metres run in a round"), 2, 300),
    "reach": (_("Metres within which a blow can land"), 1, 10),
    "burst_zone": (_("Metres that a spread burst reaches round its target, on a map"), 1, 20),
    "advancement_award": (_("Advancement points usually awarded"), 1, MOST_AWARDED),
    "skill_cost": (_("Advancement points for a skill level"), 1, 99),
    "attribute_cost": (_("Advancement points for a point of an attribute"), 1, 99),
    "quality_cost": (_("Advancement points for a quality"), 1, 99),
}
# Each limit's label, with the most that it can be.
BUDGETS = {
    "attribute_points": (_("Points for attributes"), 999),
    "skill_points": (_("Points for skills and qualities"), 999),
    "most_gear": (_("Weapons and pieces of armour"), 99),
}


class HouseForm(TableForm):
    title = _("House values")
    intro = _("Play needs these, and we found no published source for any of them.")

    def lay_out(self) -> None:
        attributes = dict(in_use(self.rules.attributes))
        for name, label in INITIATIVES.items():
            keys = getattr(self.rules.house, name)
            field = ManyOf(
                label=label, choices=attributes.items(), initial=keys, help_text=_("The sum of those ticked.")
            )
            says = " + ".join(attributes[key] for key in keys)
            self.add_value(name, field, says, origins.of_house_value(name, self.rules))
        for name, (label, least, most) in NUMBERS.items():
            value = getattr(self.rules.house, name)
            self.add_value(
                name, number(label, value, least, most), value, origins.of_house_value(name, self.rules)
            )

    def edited(self) -> Rules:
        data = self.cleaned_data
        sums: dict[str, Any] = {
            name: tuple(one.key for one in self.rules.attributes if one.key in data[name])
            for name in INITIATIVES
        }
        return replace(self.rules, house=replace(self.rules.house, **data | sums))


class OptionsForm(TableForm):
    title = _("Options")
    intro = _("Hit points, sure results, opposed rolls and hidden wounds.")

    def lay_out(self) -> None:
        rules = self.rules
        fields = {
            "hit_point_factor": number(
                _("Hit points for each point of Resistance"),
                rules.hit_point_factor,
                1,
                20,
                help_text=_("It changes every character at once. Lowering it can bring down the wounded."),
            ),
            "sure_extremes": tick(_("1-1-1 always succeeds, and 10-10-10 always fails"), rules.sure_extremes),
            "modified_sums": tick(
                _("Opposed rolls compare sums with their modifiers"),
                rules.modified_sums,
                help_text=_("As the publisher does. Without this, the dice alone break a tie."),
            ),
            "hidden_share": number(
                _("Percentage of each wound that its player does not see"),
                rules.hidden_share,
                0,
                100,
                help_text=_("You can choose otherwise for any one hit."),
            ),
        }
        for name, field in fields.items():
            value = field.initial
            says = (_("Yes") if value else _("No")) if isinstance(value, bool) else value
            self.add_value(name, field, says, origins.of_setting(name, rules))

    def edited(self) -> Rules:
        return replace(self.rules, **self.cleaned_data)


class CreationForm(TableForm):
    title = _("New characters")
    intro = _("A budget for players’ drafts, if you want one. It is a house rule, and does not bind the GM.")

    def lay_out(self) -> None:
        creation, unlimited = self.rules.creation, replace(self.rules, creation=Creation())
        usual = totals(USUAL.scores_in(unlimited), MOST_IN_A_KIT, unlimited)
        for (name, (label, most)), total in zip(BUDGETS.items(), usual, strict=True):
            help_text = _("Empty for no limit. An archetype needs up to %(usual)d, and shrinks to fit less.")
            value = getattr(creation, name)
            field = number(label, value or None, 1, most, required=False)
            field.help_text = help_text % {"usual": total.spent}
            self.add_value(name, field, value or _("No limit"), origins.of_creation_value(name, self.rules))
        loads = number(_("Spare loads that come with a gun"), creation.spare_loads, 0, 10)
        self.add_value(
            "spare_loads", loads, loads.initial, origins.of_creation_value("spare_loads", self.rules)
        )

    def edited(self) -> Rules:
        typed = {name: value or 0 for name, value in self.cleaned_data.items()}
        return replace(self.rules, creation=Creation(**typed))
