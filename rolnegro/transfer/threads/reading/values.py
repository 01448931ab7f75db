"""What is read from a thread."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from rolnegro.transfer.threads.old_rolls import OldRoll


class Block(NamedTuple):
    """A quotation, list, item, table, row, cell, heading or spoiler. Its `place` in the page tells it from the next."""

    tag: str
    place: tuple[int, int]
    attributes: str = ""


class Line(NamedTuple):
    """A line of a thread. Only a saved page gives its `markup`, with its formats, and the blocks that it is `within`.

    Markup with no text is a block of its own, such as a rule.
    """

    number: int
    text: str
    markup: str = ""
    within: tuple[Block, ...] = ()


@dataclass(frozen=True)
class OldPost:
    """A post as it was read. `body` and `notes` are cleaned markup, and `written` is the time shown, with no zone.

    One that is `doubtful` has the director's mark out of its place. Only a saved page gives a `source_id`.
    """

    author: str
    written: datetime
    gm_only: bool = False
    body: str = ""
    notes: str = ""
    rolls: tuple[OldRoll, ...] = ()
    doubtful: bool = False
    source_id: str = ""
    line: int = field(default=1, compare=False)

    @property
    def stays_private(self) -> bool:
        """Whether only the GM may read it. One with nothing but a hidden roll would give that away by being blank."""
        is_blank = not (self.body or self.notes) and all(roll.hidden for roll in self.rolls)
        return self.gm_only or self.doubtful or is_blank


@dataclass(frozen=True)
class Remark:
    """Something that was not understood, and what was done with it."""

    line: int
    message: str
    text: str
    file: str = ""


@dataclass
class Thread:
    """All that was read from some pages. `encodings` are those in which its files were read."""

    title: str = ""
    posts: list[OldPost] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    encodings: list[str] = field(default_factory=list, compare=False)

    def remark(self, line: Line, message: str) -> None:
        self.remarks.append(Remark(line.number, message, line.text[:200]))
