"""What the posts of a roll request tell. Its texts are only ever in asides."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Requested:
    """Tells the GM that a post is a request, and so has a page of results."""

    code: ClassVar[str] = "requested"


@dataclass(frozen=True)
class Earned:
    """The text that a roll earned. It does not name the result, which could give away a hidden difficulty."""

    code: ClassVar[str] = "earned"
    name: str
    text: str
