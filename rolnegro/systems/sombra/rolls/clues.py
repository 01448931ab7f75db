"""Clues that hang on the result of a roll."""

from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.write_path import Act
from rolnegro.case.inquiry.answer_form import InquiryAnswer
from rolnegro.case.inquiry.inquiries import Inquiry
from rolnegro.case.inquiry.models import Lead
from rolnegro.case.inquiry.ways import Means, Way
from rolnegro.characters.models import Character, Reach
from rolnegro.common.forms.choices import OneOf
from rolnegro.scenes.models import Post, Voice
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.systems.sombra.rolls.notices import ActionRoll, OwnRoll
from rolnegro.systems.sombra.rolls.rolling import Effort
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.trait_names import Trait, trait_name
from rolnegro.systems.sombra.terms import TERMS
from sombra.modifiers import Rolled
from sombra.rolls import Outcome, outcomes_reached
from sombra.rules import Rules


@dataclass(frozen=True)
class Search:
    """A roll. One that `needs_the_gm` gets nothing without them, not even what is free."""

    trait: str
    outcome: Outcome
    needs_the_gm: bool = False


class RollInquiry(Inquiry[Search]):
    stored = PromptTerms("clue_by_roll", Search)

    def finds(self, lead: Lead) -> bool:
        return lead.trait == self.terms.trait and lead.result in outcomes_reached(self.terms.outcome)

    def hand_over_what_is_free(self, act: Act) -> bool:
        return not self.terms.needs_the_gm and super().hand_over_what_is_free(act)


def look_for_clues(
    act: Act,
    post: Post,
    roller: Character | Voice,
    trait: str,
    outcome: Outcome,
    *,
    own: Effort | None = None,
) -> None:
    """Follows up a roll, which was requested unless it was the writer's `own`.

    The GM decides if its player cannot read it, or chose to make it easier or to try again.
    """
    if not (act.campaign.has_case and trait and isinstance(roller, Character) and roller.player_id):
        return
    if act.actor.is_gm:
        needs_the_gm = post.reach == Reach.GM
    else:
        needs_the_gm = own is not None and (own.grades < 0 or _has_tried(roller, trait, before=post))
    RollInquiry(post, roller, Search(trait, outcome, needs_the_gm)).follow(act)


def _has_tried(roller: Character, trait: str, *, before: Post) -> bool:
    """Whether they have made an unopposed roll of this trait in the scene, even in a post that is now deleted."""
    rolls = before.scene.unfiltered_posts.filter(
        character=roller, pk__lt=before.pk, undone=False, stored_notice__data__code=ActionRoll.code
    )
    for earlier in rolls.only("scene", "stored_notice"):
        match earlier.notice:
            case ActionRoll(OwnRoll(opponents=()), rolled=Rolled() as rolled) if rolled.trait == trait:
                return True
    return False


def _rollable(rules: Rules) -> list[Trait]:
    return [*sorted(rules.skills, key=trait_name), *rules.attributes]


def _word(rules: Rules, trait: str, result: str) -> str:
    name = next((trait_name(one) for one in _rollable(rules) if one.key == trait), trait)
    return f"{name}: {TERMS['outcome'].get(result, result)}"


class ByRoll(Way):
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
                initial=lead.result or Outcome.LOW_SUCCESS,
                required=False,
            ),
        }

    def fill(self, lead: Lead, form: forms.Form) -> None:
        lead.trait = form.cleaned_data["trait"]
        lead.result = lead.trait and (form.cleaned_data["result"] or Outcome.LOW_SUCCESS)

    def means(self, lead: Lead) -> list[Means]:
        return [Means(_word(sombra_rules(self.gm.campaign), lead.trait, lead.result))] if lead.trait else []


class RollAnswer(InquiryAnswer):
    kind = RollInquiry

    @property
    def rolled(self) -> str:
        search = self.inquiry.terms
        return _word(sombra_rules(self.access.reader.campaign), search.trait, search.outcome)


CLUE_PROMPT = PromptKind(
    RollInquiry.stored.kind,
    RollAnswer,
    pgettext_lazy("what is owed", "say what a roll finds"),
    "systems/sombra/rolls",
    "clues#rolls",
    terms=RollInquiry.stored,
    is_about_a_character=True,
)
