"""What a writer adds to a post's words, such as a roll, and which posts come out of them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import Address
from rolnegro.characters.models import Character, Reach
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post, Voice
from rolnegro.scenes.posts.asides import in_confidence
from rolnegro.scenes.posts.posting import SILENCE, Words, add_post


@dataclass(frozen=True)
class Writing:
    """A post that is about to be written. `posted` is that post, if it has been written already."""

    act: Act
    access: Access
    speaker: Character | Voice
    words: Words
    address: Address
    posted: Post | None = None

    def post(self) -> Post:
        """The post, which is written now if need be."""
        return self.posted or add_post(self.act, self.access.scene, self.speaker, self.words, self.address)

    def in_secret(self) -> "Writing":
        """Another post, with no words, for the speaker and the GM."""
        # What the GM writes for the GM alone stays so, whoever it is spoken as.
        address = self.address if self.address.reach is Reach.GM else in_confidence(self.speaker)
        return replace(self, words=SILENCE, address=address, posted=None)


class Addition(ABC):
    """Something added to a post. One that is `hidden` gets a post of its own, so that the words bear no trace of it."""

    hidden: bool = False
    takes_the_writer: ClassVar[bool] = False
    """Whether the writer lands on its post instead of on the words, when nothing else is added."""

    @abstractmethod
    def write(self, writing: Writing) -> Post:
        """Attach it to `writing.post()`. One that is a notice adds a post itself, with the writing's words."""


def post_with(writing: Writing, additions: Sequence[Addition]) -> Post:
    """Write the words, and then each addition in turn. Gives the post that the writer is taken to."""
    rest, posts = list(additions), []
    if rest and not rest[0].hidden:
        posts.append(rest.pop(0).write(writing))
    elif writing.words or not all(one.hidden for one in rest):
        posts.append(writing.post())
    written = replace(writing, words=SILENCE, posted=posts[0] if posts else None)
    posts += [one.write(writing.in_secret() if one.hidden else written) for one in rest]
    return posts[-1] if len(additions) == 1 and additions[0].takes_the_writer else posts[0]
