"""Finding an entry by an investigative ability, as the GM sets it up."""

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from rolnegro.case.inquiry.models import Lead
from rolnegro.case.inquiry.ways import Means, Way
from rolnegro.case.models import MOST_PARTS, Part
from rolnegro.characters.models import NAMES
from rolnegro.common.forms.choices import OneOf
from rolnegro.common.refusals import Refused
from rolnegro.systems.gumshoe.investigation.ability_list import Coverage, coverage
from rolnegro.systems.gumshoe.investigation.fields import TickedAbilities
from rolnegro.systems.gumshoe.investigation.names import among, distinct, in_order


class ByAbility(Way):
    folded = ("unheld",)

    @cached_property
    def _held(self) -> list[str]:
        return [one.name for one in self._coverage if one.holders]

    @cached_property
    def _coverage(self) -> list[Coverage]:
        return coverage(self.gm)

    def fields(self, lead: Lead) -> dict[str, forms.Field]:
        """The abilities that nobody has are folded away, unless they are ticked."""
        at_hand = in_order([*self._held, *lead.abilities])
        abilities = TickedAbilities(at_hand, label=_("Abilities that find it"))
        abilities.initial = abilities.ticks_for(lead.abilities)
        rest = [one.name for one in self._coverage if one.name not in at_hand]
        parts = Part.unfiltered.filter(entry=lead.entry_id).count() if lead.entry_id else 1
        later = [
            (str(n), _("Its part %(number)d") % {"number": n + 1})
            for n in range(1, min(parts + 1, MOST_PARTS))
        ]
        return {
            "abilities": abilities,
            "unheld": TickedAbilities(rest, label=_("Abilities that nobody has")),
            "benefit": OneOf(
                label=_("A Push buys"),
                choices=[("", _("Nothing")), *later, ("0", _("The entry itself"))],
                initial=str(lead.benefit.position) if lead.benefit else "",
                required=False,
            ),
            "is_offered": forms.BooleanField(
                label=_("Offer that for a Push without asking me"), initial=lead.is_offered, required=False
            ),
        }

    def fill(self, lead: Lead, form: forms.Form) -> None:
        chosen = form.cleaned_data
        lead.stored_abilities = NAMES.dump(distinct([*chosen["abilities"], *chosen["unheld"]]))
        lead.benefit, lead.is_offered = None, bool(chosen["benefit"] and chosen["is_offered"])
        if not chosen["benefit"]:
            return
        if not lead.abilities:
            raise Refused(_("A Push is spent through an ability. Tick one that finds this entry."))
        lead.benefit = Part.unfiltered.filter(entry=lead.entry_id, position=int(chosen["benefit"])).first()
        if lead.benefit is None or not lead.benefit.body:
            raise Refused(_("The part that a Push buys has no text. Write it, or choose another."))

    def means(self, lead: Lead) -> list[Means]:
        return [Means(name, not among(name, self._held)) for name in in_order(lead.abilities)]
