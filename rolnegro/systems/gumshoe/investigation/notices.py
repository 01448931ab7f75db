"""What a post tells of an investigative ability."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Investigated:
    code: ClassVar[str] = "investigated"
    name: str
    ability: str
