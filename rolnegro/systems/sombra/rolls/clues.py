"""Clues that hang on the result of a Sistema Sombra roll."""

from django import forms
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.case.inquiry.by_roll import RollWay, earlier_rolls, follow_roll
from rolnegro.case.inquiry.models import Lead
from rolnegro.case.inquiry.ways import Means
from rolnegro.characters.models import Character
from rolnegro.common.forms.choices import OneOf
from rolnegro.scenes.models import Post, Voice
from rolnegro.systems.sombra.rolls.notices import ActionRoll, OwnRoll
from rolnegro.systems.sombra.rolls.rolling import Effort
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.trait_names import Trait, trait_name
from rolnegro.systems.sombra.terms import TERMS
from sombra.modifiers import Rolled
from sombra.rolls import Outcome, outcomes_reached
from sombra.rules import Rules


def look_for_clues(
    act: Act,
    post: Post,
    roller: Character | Voice,
    trait: str,
    outcome: Outcome,
    *,
    own: Effort | None = None,
) -> None:
    """Follows up a roll, which was requested unless it was the writer's `own`."""

    def is_helped(roller: Character) -> bool:
        return own is not None and (own.grades < 0 or _has_tried(roller, trait, before=post))

    follow_roll(act, post, roller, trait, outcomes_reached(outcome), is_helped)


def _has_tried(roller: Character, trait: str, *, before: Post) -> bool:
    """Whether they have made an unopposed roll of this trait in the scene."""
    for earlier in earlier_rolls(roller, ActionRoll, before=before):
        match earlier:
            case ActionRoll(OwnRoll(opponents=()), rolled=Rolled() as rolled) if rolled.trait == trait:
                return True
    return False


def _rollable(rules: Rules) -> list[Trait]:
    return [*sorted(rules.skills, key=trait_name), *rules.attributes]


class ByRoll(RollWay):
    def fields(self, lead: Lead) -> dict[str, forms.Field]:
        rules = sombra_rules(self.gm.campaign)
        traits = _rollable(rules)
        on_offer = [(one.key, trait_name(one)) for one in traits if not one.retired or one.key == lead.trait]
        return {
            "trait": OneOf(
                label=_("A roll that finds it"),
                choices=[("", _("No roll")), *on_offer],
                initial=lead.trait,
                required=False,
            ),
            "result": OneOf(
                label=_("The result that it takes"),
                help_text=_("A stronger one counts too: any success is enough for a low success."),
                choices=TERMS["outcome"].items(),
                initial=lead.result if self.owns(lead.trait) else Outcome.LOW_SUCCESS,
                required=False,
            ),
        }

    def chosen(self, form: forms.Form) -> tuple[str, str]:
        return form.cleaned_data["trait"], form.cleaned_data["result"] or Outcome.LOW_SUCCESS

    def word(self, trait: str, result: str) -> Means:
        traits = _rollable(sombra_rules(self.gm.campaign))
        name = next((trait_name(one) for one in traits if one.key == trait), trait)
        return Means(f"{name}: {TERMS['outcome'].get(result, result)}")
