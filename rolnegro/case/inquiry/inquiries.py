"""A character looks for clues: what is free is delivered, and the GM is asked about the rest.

A player must not be able to tell "there is nothing" from "it is being held". So whether they see the GM being asked
depends only on what they were given. A question that exists because something is held is blind.
"""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, Self, TypeVar

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Action
from rolnegro.campaigns.write_path import Act
from rolnegro.case.delivering import deliver
from rolnegro.case.inquiry.models import Lead
from rolnegro.case.models import Knowledge, Part
from rolnegro.characters.audiences import BLIND, EVERYONE, Address, to_characters
from rolnegro.characters.models import Character, Grant, Reach
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.scenes.prompts.rows import close_prompts
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.scenes.queries import whole_cast

MOST_AT_ONCE = 10
"""The free clues that one inquiry delivers. Any more go to the GM."""

T = TypeVar("T")


class Inquiry(ABC, Generic[T]):
    """What a character did in a post to find clues. Its `terms` are what the GM's prompt stores."""

    stored: ClassVar[PromptTerms[Any]]

    def __init__(self, post: Post, character: Character, terms: T) -> None:
        self.post, self.character, self.terms = post, character, terms

    @classmethod
    def of(cls, prompt: Prompt) -> Self:
        post = Post.unfiltered.select_related("scene").get(key=prompt.topic)
        character = Character.objects.get(campaign=post.scene.campaign_id, key=prompt.about)
        return cls(post, character, cls.stored.of(prompt))

    @abstractmethod
    def finds(self, lead: Lead) -> bool: ...

    def leads(self, *, known: bool = False) -> QuerySet[Lead]:
        """The leads of this scene and of any, whose first part the character lacks, or else those whose they know."""
        learned = Knowledge.unfiltered.filter(character=self.character)
        is_known = Exists(learned.filter(part__entry=OuterRef("entry"), part__position=0))
        found = Lead.unfiltered.filter(
            Q(scene=self.post.scene_id) | Q(scene=None),
            is_known if known else ~is_known,
            entry__campaign=self.post.scene.campaign_id,
        )
        return found.select_related("benefit").order_by("entry")

    def clues(self, **only: bool) -> list[Lead]:
        """What it finds, that the character does not know and need not pay for."""
        return [one for one in self.leads().filter(**only) if self.finds(one) and not is_for_sale(one)]

    def follow(self, act: Act, *, wants_an_answer: bool = False) -> None:
        """Hands over what is free. The GM is asked if more is held, or if it `wants_an_answer` and got none."""
        if not self.is_present():
            return
        if not self.hand_over_what_is_free(act) and wants_an_answer:
            self._ask(act, openly=True)
        elif self.is_more_held():
            self._ask(act, openly=False)

    def hand_over_what_is_free(self, act: Act) -> bool:
        free = self.clues(is_free=True)[:MOST_AT_ONCE]
        for lead in free:
            self.give(act, first_part(lead))
        return bool(free)

    def is_more_held(self) -> bool:
        return bool(self.clues())

    def give(self, act: Act, part: Part, words: Words = SILENCE, *, paid_by: Action | None = None) -> Post:
        self.require_present()
        return deliver(act, self.post.scene, [part], self.hearers(), words=words, paid_by=paid_by).post

    def hearers(self) -> list[Character] | None:
        """Who gets the answer: the character, and whoever else here reads the post. None is the whole scene."""
        if self.post.reach == Reach.EVERYONE:
            return None
        named = Grant.objects.filter(audience=self.post.audience_id).values("character")
        return list(whole_cast(self.post.scene).filter(Q(pk__in=named) | Q(pk=self.character.pk)))

    def address(self, act: Act) -> Address:
        hearers = self.hearers()
        return EVERYONE if hearers is None else to_characters(act, {*hearers, self.character})

    def is_present(self) -> bool:
        return whole_cast(self.post.scene).filter(pk=self.character.pk).exists()

    def require_present(self) -> None:
        if not self.is_present():
            raise Refused(_("%(name)s is no longer in this scene.") % {"name": self.character.name})

    def _ask(self, act: Act, *, openly: bool) -> None:
        """The GM has one question for each character and terms, however often they are repeated."""
        waiting = self.post.scene.unfiltered_prompts.filter(
            kind=self.stored.kind, about=self.character.key, closed_by=None
        )
        earlier = [one for one in waiting if self.stored.of(one) == self.terms]
        if earlier and not (openly and all(one.reach == Reach.BLIND for one in earlier)):
            return
        close_prompts(act, earlier)
        address = self.address(act) if openly else BLIND
        self.stored.ask(act, self.post, [None], self.terms, address, about=self.character.key)


def first_part(lead: Lead) -> Part:
    return Part.unfiltered.get(entry=lead.entry_id, position=0)


def is_for_sale(lead: Lead) -> bool:
    """Whether the entry itself must be paid for, and not just a later part of it."""
    return lead.benefit is not None and lead.benefit.position == 0
