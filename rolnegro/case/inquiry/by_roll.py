"""Clues that hang on the result of a roll, under any rule system."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.write_path import Act
from rolnegro.case.inquiry.answer_form import InquiryAnswer
from rolnegro.case.inquiry.inquiries import Inquiry
from rolnegro.case.inquiry.models import Lead
from rolnegro.case.inquiry.ways import WAYS, Means, Way, ways_for
from rolnegro.characters.models import Character, Reach
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Post, Voice
from rolnegro.scenes.posts.notices import Told
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.scenes.prompts.terms import PromptTerms

T = TypeVar("T", bound=Told)


@dataclass(frozen=True)
class Search:
    """A roll. `results` has the one rolled, and then the milder ones that it counts as.

    One that `needs_the_gm` gets nothing without them, not even what is free.
    """

    trait: str
    results: tuple[str, ...]
    needs_the_gm: bool = False


class RollInquiry(Inquiry[Search]):
    stored = PromptTerms("clue_by_roll", Search)

    def finds(self, lead: Lead) -> bool:
        return lead.trait == self.terms.trait and lead.result in self.terms.results

    def hand_over_what_is_free(self, act: Act) -> bool:
        return not self.terms.needs_the_gm and super().hand_over_what_is_free(act)


def follow_roll(
    act: Act,
    post: Post,
    roller: Character | Voice,
    trait: str,
    results: Sequence[str],
    is_helped: Callable[[Character], bool],
) -> None:
    """Follows up a roll. The GM decides if its player cannot read it, or if they helped their own luck.

    `is_helped` says whether the player chose to make it easier or to try again.
    """
    if not (act.campaign.has_case and trait and isinstance(roller, Character) and roller.player_id):
        return
    needs_the_gm = post.reach == Reach.GM if act.actor.is_gm else is_helped(roller)
    RollInquiry(post, roller, Search(trait, tuple(results), needs_the_gm)).follow(act)


def earlier_rolls(roller: Character, shape: type[T], *, before: Post) -> Iterator[T]:
    """Their notices of one class in the scene, even in posts that are now deleted."""
    posts = before.scene.unfiltered_posts.filter(
        character=roller, pk__lt=before.pk, undone=False, stored_notice__data__code=shape.code
    )
    return (post.notice for post in posts.only("scene", "stored_notice") if isinstance(post.notice, shape))


class RollWay(Way):
    """One system's rolls. A lead holds one roll, whose trait says which system it is of."""

    prefix: ClassVar[str] = ""
    """What the system's traits begin with, up to and including a colon."""

    @abstractmethod
    def chosen(self, form: forms.Form) -> tuple[str, str]:
        """The trait and the result that a valid form has. The trait is empty if there is none."""

    @abstractmethod
    def word(self, trait: str, result: str) -> Means: ...

    def owns(self, trait: str) -> bool:
        return bool(trait) and trait[: trait.find(":") + 1] == self.prefix

    def fill(self, lead: Lead, form: forms.Form) -> None:
        trait, result = self.chosen(form)
        if sum(bool(way.chosen(form)[0]) for way in ways_for(self.gm) if isinstance(way, RollWay)) > 1:
            raise Refused(_("An entry is found by one roll. Set the other to “No roll”."))
        if trait or self.owns(lead.trait):
            lead.trait, lead.result = trait, trait and result

    def means(self, lead: Lead) -> list[Means]:
        return [self.word(lead.trait, lead.result)] if self.owns(lead.trait) else []


class RollAnswer(InquiryAnswer):
    kind = RollInquiry

    @property
    def rolled(self) -> str:
        search = self.inquiry.terms
        ways = (way(self.access.reader) for way in WAYS.values() if issubclass(way, RollWay))
        words = (
            way.word(search.trait, next(iter(search.results), "")).name
            for way in ways
            if way.owns(search.trait)
        )
        return next(words, search.trait)


CLUE_PROMPT = PromptKind(
    RollInquiry.stored.kind,
    RollAnswer,
    pgettext_lazy("what is owed", "say what a roll finds"),
    "case/inquiry",
    "clues#rolls",
    terms=RollInquiry.stored,
    is_about_a_character=True,
)
