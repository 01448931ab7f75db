"""What the rules add to a post: a notice for all its readers, and secrets that its asides tell only some.

Both are data, which each reader has worded in their own language. A feature defines each as a frozen
dataclass with a `code`, and registers it with `NOTICE.add` or `SECRET.add`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

from django_stubs_ext import StrOrPromise

from rolnegro.common.registry import Registry
from rolnegro.common.stored_json import Format, Upgrade, code_of


class Told(Protocol):
    """A notice or a secret. Its `code` is stored with it, and so never changes."""

    code: ClassVar[str]


@dataclass(frozen=True)
class ToldKind:
    format: Format[Any]
    template: str
    speaker: StrOrPromise
    words: Callable[[Any], str] | None


class ToldKinds:
    """The classes that one JSON column may hold. Each has a format, and so versions, of its own."""

    def __init__(self) -> None:
        self.kinds = Registry[ToldKind]()

    def add(
        self,
        shape: type[Told],
        template: str = "",
        *,
        speaker: StrOrPromise = "",
        words: Callable[[Any], str] | None = None,
        upgrades: tuple[Upgrade, ...] = (),
    ) -> None:
        """A notice's `template` gets it as `notice`, and its `speaker` heads a post that no character says.

        One that holds a writer's `words` is searched, is in every book, and is deleted with its post.
        A secret needs none of this. A notice's template shows it, or else a part of `post_parts.RULES` does.
        """
        self.kinds.add(shape.code, ToldKind(Format(shape, upgrades=upgrades), template, speaker, words))

    def kind_of(self, stored: dict[str, Any]) -> ToldKind:
        return self.kinds[code_of(stored)]

    def dump(self, told: Told) -> dict[str, Any]:
        return self.kinds[told.code].format.dump_with_code(told)

    def load(self, stored: dict[str, Any]) -> Told:
        told: Told = self.kind_of(stored).format.load(stored)
        return told


NOTICE = ToldKinds()
SECRET = ToldKinds()
