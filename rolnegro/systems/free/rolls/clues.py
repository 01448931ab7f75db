"""Clues that hang on the band in which a field's roll falls."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.case.inquiry.by_roll import RollWay, earlier_rolls, follow_roll
from rolnegro.case.inquiry.models import Lead
from rolnegro.case.inquiry.ways import Means
from rolnegro.characters.models import Character
from rolnegro.common.forms.choices import OneOf
from rolnegro.scenes.models import Post
from rolnegro.systems.free.rolls.notices import FieldRolled
from rolnegro.systems.free.rules.attempts import Attempt, is_eased
from rolnegro.systems.free.rules.field_rolls import Band
from rolnegro.systems.free.system import FREE, template_of


def look_for_clues(
    act: Act,
    post: Post,
    roller: Character,
    tried: Attempt,
    band: Band | None,
    *,
    numbers: Mapping[str, int] | None = None,
) -> None:
    """Follows up a roll. The writer's own comes with their sheet's `numbers`, and a requested one with none."""
    key = tried.field.key

    def is_helped(roller: Character) -> bool:
        if numbers is None:
            return False
        return is_eased(tried, numbers) or any(
            one.key == key for one in earlier_rolls(roller, FieldRolled, before=post)
        )

    if band:
        follow_roll(
            act, post, roller, ByBand.prefix + key, [one.key for one in tried.roll.reached(band)], is_helped
        )


class ByBand(RollWay):
    """Each field has bands of its own, so one list offers the pairs."""

    prefix = f"{FREE}:"

    def fields(self, lead: Lead) -> dict[str, forms.Field]:
        groups: list[tuple[str, Any]] = [
            (
                one.name,
                [
                    (f"{self.prefix}{one.key} {band.key}", f"{one.name}: {band.name}")
                    for band in one.roll.bands
                ],
            )
            for one in template_of(self.gm.campaign).fields
            if one.roll and one.roll.bands
        ]
        held = f"{lead.trait} {lead.result}" if self.owns(lead.trait) else ""
        if held and (means := self.word(lead.trait, lead.result)).lacking:
            groups.append((held, means.name))  # So that saving the entry for another reason keeps it.
        field = OneOf(
            label=_("A roll from the sheet that finds it"),
            help_text=_("A stronger result counts too."),
            choices=[("", _("No roll")), *groups],
            initial=held,
            required=False,
        )
        return {"band": field} if groups else {}

    def chosen(self, form: forms.Form) -> tuple[str, str]:
        trait, _space, result = form.cleaned_data.get("band", "").partition(" ")
        return trait, result

    def word(self, trait: str, result: str) -> Means:
        field = template_of(self.gm.campaign).field(trait.removeprefix(self.prefix))
        for band in field.roll.bands if field and field.roll else ():
            if field and band.key == result:
                return Means(f"{field.name}: {band.name}")
        return Means(_("A roll that the sheet no longer has"), lacking=True)
