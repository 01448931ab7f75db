"""What a vote's posts tell: the question, the result, and how a tie was broken."""

from dataclasses import dataclass
from typing import ClassVar

from rolnegro.scenes.models import Post


@dataclass(frozen=True)
class Question:
    """What is put to the vote. It is no part of the post's body, so an edit cannot change it."""

    code: ClassVar[str] = "vote_question"
    text: str
    options: tuple[str, ...]
    several: bool = False
    secret: bool = False

    @property
    def words(self) -> str:
        return f"{self.text} {' · '.join(self.options)}"


@dataclass(frozen=True)
class Voter:
    """A character, by the name that they had then. `by_gm` says that the GM voted in their player's place."""

    name: str
    by_gm: bool = False


@dataclass(frozen=True)
class Count:
    option: str
    voters: tuple[Voter, ...]


@dataclass(frozen=True)
class Result:
    """How a vote ended. It was `cut_short` if the asker or the GM closed it."""

    code: ClassVar[str] = "vote_result"
    question: str
    counts: tuple[Count, ...]
    abstained: tuple[Voter, ...]
    cut_short: bool = False

    @property
    def leaders(self) -> tuple[str, ...]:
        """The options with the most votes: one if it won, several if they tied, and none if nobody voted."""
        most = max((len(count.voters) for count in self.counts), default=0)
        return tuple(count.option for count in self.counts if most and len(count.voters) == most)

    @property
    def words(self) -> str:
        return f"{self.question} {' · '.join(self.leaders)}"


@dataclass(frozen=True)
class TieBroken:
    code: ClassVar[str] = "vote_tie_broken"
    question: str
    option: str

    @property
    def words(self) -> str:
        return f"{self.question} {self.option}"


@dataclass(frozen=True)
class Withdrawn:
    """It does not say what was asked, since the question's post has been deleted."""

    code: ClassVar[str] = "vote_withdrawn"


def question_in(post: Post) -> Question | None:
    """The question that a post asks. Deleting the post withdraws it."""
    notice = post.notice
    return notice if isinstance(notice, Question) and not post.removed else None
