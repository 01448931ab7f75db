"""Prompts that a post asks. No encounter's state says what they ask, so each keeps its own terms."""

from collections.abc import Iterable
from typing import TypeVar

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import EVERYONE, Address, addressing
from rolnegro.characters.models import Character
from rolnegro.common.stored_json import Format, Upgrade
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.prompts.deadline import BY_THE_PACE, Deadline
from rolnegro.scenes.prompts.rows import add_prompts

T = TypeVar("T")


class PromptTerms(Format[T]):
    """The stored terms of one `kind` of prompt, and the way to open such prompts."""

    def __init__(self, kind: str, shape: type[T], *, upgrades: tuple[Upgrade, ...] = ()) -> None:
        super().__init__(shape, upgrades=upgrades)
        self.kind = kind

    def ask(
        self,
        act: Act,
        post: Post,
        characters: Iterable[Character | None],
        terms: T,
        address: Address = EVERYONE,
        *,
        deadline: Deadline = BY_THE_PACE,
        about: str = "",
        answered: bool = False,
    ) -> list[Prompt]:
        """Opens a prompt for each character. None is the GM."""
        prompts = (
            Prompt(
                topic=post.key,
                kind=self.kind,
                character=character,
                terms=self.dump(terms),
                about=about,
                answered=answered,
                **deadline.timing(act),
                **addressing(act, address),
            )
            for character in characters
        )
        return add_prompts(post.scene, prompts)

    def of(self, prompt: Prompt) -> T:
        assert prompt.terms is not None
        return self.load(prompt.terms)

    def rewrite(self, prompt: Prompt, terms: T) -> None:
        prompt.terms = self.dump(terms)
        prompt.save(update_fields=["terms"])
