"""What a scene's page shows around the story, and the places where other features add to it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from rolnegro.characters.audiences import Reader
from rolnegro.common.slots import Slot
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from rolnegro.scenes.prompts.owed_posts import PROMPT_KIND as OWED_POST
from rolnegro.scenes.queries import is_owed_by, open_prompts


@dataclass(frozen=True)
class Board:
    """Something that is under way in the scene, such as an encounter. Its template, if any, gets `part`.

    A board with a `topic` lists that topic's prompts itself, and gives the `answers` for the reader's own.
    """

    template: str
    part: object
    topic: str = ""
    answers: Mapping[Prompt, Answer] = field(default_factory=dict)


BOARDS: list[Callable[[Access], Iterable[Board]]] = []
UNDER_THE_TITLE = Slot[Access]()
WITH_THE_AWAITED = Slot[list[Prompt]]()
"""For the prompts that the scene waits for and that no board lists."""
QUIET_LINKS = Slot[list[Post]]()
"""The last row of the page. It is given the posts that the page shows."""


@dataclass(frozen=True)
class SceneNow:
    """What the scene asks of one reader now.

    `answers` has what must be done first, then what is invited, then what can still be changed.
    """

    answers: list[Answer]
    boards: list[Board]
    awaited: list[tuple[str, object]]
    has_only_the_dead: bool

    @property
    def turn(self) -> Answer | None:
        """The answer whose narration is the page's writing box. With none, the box is the composer."""
        return next((one for one in self.answers if one.is_pressing and one.shares_the_box), None)

    @property
    def speaker(self) -> str | None:
        """The key of a character who owes a post, for the composer to start with."""
        owed = (one.prompt for one in self.answers if one.prompt.kind == OWED_POST)
        return next((prompt.character.key for prompt in owed if prompt.character), None)


def scene_now(access: Access) -> SceneNow:
    prompts, boards = open_prompts(access), [board for find in BOARDS for board in find(access)]
    from_boards = {prompt: answer for board in boards for prompt, answer in board.answers.items()}
    answers = [
        from_boards.get(prompt) or PROMPT_KINDS[prompt.kind].form(prompt, access, None)
        for prompt in prompts
        # An invitation to narrate outlives its fight, which may lie outside the stretch that they can read.
        if prompt in from_boards
        or (is_owed_by(access.reader, prompt) and not PROMPT_KINDS[prompt.kind].in_encounter)
    ]
    answers.sort(key=_urgency)
    listed = {board.topic for board in boards}
    awaited = [prompt for prompt in prompts if prompt.is_awaited and prompt.topic not in listed]
    parts = WITH_THE_AWAITED.filled(_understood(access, awaited))
    return SceneNow(answers, boards, parts, _has_only_the_dead(access.reader))


def _understood(access: Access, prompts: list[Prompt]) -> list[Prompt]:
    """Without those that make no sense to a reader who came after the post that asked them."""
    unread = {one.topic for one in prompts if PROMPT_KINDS[one.kind].needs_its_post}
    if unread:
        unread -= set(access.posts.filter(key__in=unread).values_list("key", flat=True))
    return [one for one in prompts if one.topic not in unread]


def _urgency(answer: Answer) -> tuple[bool, ...]:
    return not answer.prompt.is_awaited, answer.prompt_kind.comes_last, not answer.prompt_kind.is_invitation


def _has_only_the_dead(reader: Reader) -> bool:
    played = [] if reader.is_gm else reader.characters
    return bool(played) and all(one.is_dead for one in played)
