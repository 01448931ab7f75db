"""The location, damage and severity tables."""

from dataclasses import replace

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from rolnegro.common.forms.choices import OneOf
from rolnegro.systems.sombra.tables.forms.rows import TableForm, number, tick
from rolnegro.systems.sombra.tables.wording import word_bleeding, word_consequence, word_formula
from rolnegro.systems.sombra.terms import TERMS
from sombra import origins
from sombra.rolls import SIDES
from sombra.rules import Rules
from sombra.tables import Consequence, DamageType, Degree, Formula, Location, Severity, Zone


class LocationForm(TableForm):
    title = _("Location table")
    intro = _("The shadow die says where a hit lands. Which side it lands on is a house default.")

    def lay_out(self) -> None:
        places = TERMS["location"]
        for face, location in enumerate(self.rules.locations, 1):
            label = _("Shadow die: %(face)d") % {"face": face}
            field = OneOf(label=label, choices=places.items(), initial=location)
            self.add_value(f"face_{face}", field, places[location], origins.of_location(face, self.rules))

    def edited(self) -> Rules:
        faces = (self.cleaned_data[f"face_{face}"] for face in range(1, SIDES + 1))
        return replace(self.rules, locations=tuple(map(Location, faces)))


class DamageForm(TableForm):
    title = _("Damage table")
    intro = _("How many times each damage die counts, before the weapon’s own bonus.")

    def lay_out(self) -> None:
        for kind, formula in self.rules.damage.items():
            fields = {
                f"{kind}_high": number(_("Times the high die"), formula.high, 0, 10),
                f"{kind}_low": number(_("Times the low die"), formula.low, 0, 10),
                f"{kind}_lethal": tick(_("Lethal"), formula.lethal),
            }
            title = TERMS["damage_type"][kind]
            self.add_row(title, word_formula(formula), origins.of_damage(kind, self.rules), fields)

    def edited(self) -> Rules:
        data = self.cleaned_data
        damage = {
            kind: Formula(data[f"{kind}_high"], data[f"{kind}_low"], data[f"{kind}_lethal"])
            for kind in DamageType
        }
        return replace(self.rules, damage=damage)


class SeverityForm(TableForm):
    title = _("Severity table")
    intro = _(
        "The damage that gets through is compared with Resistance. An arm’s penalty is on what that arm does, "
        "a leg’s on moving, and any other on every physical action."
    )

    def lay_out(self) -> None:
        for severity, heading in {Severity.LIGHT: _("Light wound"), Severity.GRAVE: _("Grave wound")}.items():
            self.heading = heading
            degree = origins.degree(severity, self.rules)
            self.add_row(
                _("Starts at"),
                _("%(times)d × Resistance") % {"times": degree.threshold},
                origins.of_threshold(severity, self.rules),
                {f"{severity}_threshold": number(_("Starts at Resistance times"), degree.threshold, 1, 10)},
            )
            bleeds = number(
                _("Rounds for each point that it bleeds"),
                degree.bleeds_every,
                0,
                999,
                help_text=_("With 0 it does not bleed."),
            )
            self.add_row(
                _("Bleeding"),
                word_bleeding(degree.bleeds_every),
                origins.of_bleeding(severity, self.rules),
                {f"{severity}_bleeds_every": bleeds},
            )
            for zone in Zone:
                self._add_zone(severity, zone, degree.consequences[zone])

    def _add_zone(self, severity: Severity, zone: Zone, effect: Consequence) -> None:
        fields = {
            "penalty": number(_("Penalty"), effect.penalty, 0, 30),
            "stun": number(_("Rounds stunned"), effect.stun, 0, 99),
            "knocks_out": tick(_("Knocks out"), effect.knocks_out),
        }
        if zone is Zone.ARM:
            fields["drops"] = tick(_("Drops the weapon"), effect.drops)
        self.add_row(
            capfirst(TERMS["zone"][zone]),
            word_consequence(effect),
            origins.of_consequence(severity, zone, self.rules),
            {f"{severity}_{zone}_{name}": field for name, field in fields.items()},
        )

    def edited(self) -> Rules:
        return replace(self.rules, light=self._degree(Severity.LIGHT), grave=self._degree(Severity.GRAVE))

    def _degree(self, severity: Severity) -> Degree:
        data = self.cleaned_data

        def consequence(row: str) -> Consequence:
            drops = data.get(f"{row}_drops", False)
            return Consequence(data[f"{row}_penalty"], data[f"{row}_stun"], data[f"{row}_knocks_out"], drops)

        consequences = {zone: consequence(f"{severity}_{zone}") for zone in Zone}
        return Degree(data[f"{severity}_threshold"], data[f"{severity}_bleeds_every"], consequences)
