"""How a feature puts its own models in the campaign archive, or leaves them out. A test fails on any that is neither.

A release that exports anything new has a new archive `VERSION`, and says so on the table, so that older archives
still load: `since=2` on a new table, `added={"name": 2}` for a new field.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Model, QuerySet
from django.utils.functional import cached_property

from rolnegro.common.registry import Registry

ADDRESSED = "action sequence author reach audience"
"""The plain fields of any model with an audience."""

Check = Callable[[Any, Any], object]
"""Takes a value and its unsaved row, and raises anything if the site could not have stored it."""

Split = Callable[[int, dict[str, Any]], Iterable[dict[str, Any]]]
"""From the ordinal and the line of a row in an older archive, to the lines that a later table would have for it."""


@dataclass(frozen=True)
class ArchiveFiles:
    """The uploads of a table whose model has a `file`.

    The table's `complete` names that file, so that whoever cleans up after a failed import finds every one.
    """

    ending: str
    most_megabytes: int
    store: Callable[[Any, bytes], int]
    """Checks and stores the content for a saved row, and gives its size in bytes. It may raise `Refused`."""


@dataclass(frozen=True)
class ArchiveTable:
    """One model in the archive.

    `campaign` is the look-up from a row to its campaign. Each of the model's fields is named in `plain`, `markup`,
    `stored` or `left_out`.
    """

    name: str
    model: type[Model]
    campaign: str
    plain: str = ""
    """Texts, numbers, times and references, with spaces between them."""
    markup: str = ""
    stored: Mapping[str, Check] = field(default_factory=dict)
    left_out: Mapping[str, str] = field(default_factory=dict)
    """With the reason for each."""
    complete: Callable[[Any], object] | None = None
    """Checks an unsaved row as a whole, and fills in what is left out."""
    files: ArchiveFiles | None = None
    only: Mapping[str, Any] = field(default_factory=dict)
    """Look-ups that a row must also meet."""
    since: int = 1
    """The first version of the archive that has this table."""
    added: Mapping[str, int] = field(default_factory=dict)
    """The first version that has each later field. From an older archive, the field takes its default."""
    removed: Mapping[str, int] = field(default_factory=dict)
    """The first version that lacks each former field."""
    upgrade: Callable[[dict[str, Any]], dict[str, Any]] | None = None
    """From a line that has `removed` fields to the `added` ones that replace them, which are checked as usual."""
    split_from: tuple["ArchiveTable", Split] | None = None
    """The table whose lines held these rows before version `since`, and how to take them out."""

    @property
    def path(self) -> str:
        return f"tables/{self.name}.jsonl"

    def file_path(self, ordinal: int) -> str:
        assert self.files
        return f"{self.name}/{ordinal}.{self.files.ending}"

    @cached_property
    def fields(self) -> dict[str, Any]:
        names = [*self.plain.split(), *self.markup.split(), *self.stored]
        return {name: self.model._meta.get_field(name) for name in names}

    def names_in(self, version: int) -> set[str]:
        former = {name for name, gone in self.removed.items() if version < gone}
        return former | {name for name in self.fields if self.added.get(name, self.since) <= version}

    def rows(self, campaign_id: int) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{self.campaign: campaign_id}, **self.only).order_by("pk")


FEATURE_TABLES = Registry[ArchiveTable]()
"""By name. They may refer to the core's tables and to each other, and are imported after those that they refer to."""

FEATURES_LEFT_OUT = Registry[str]()
"""The reason why a feature's model is in no archive, by the model's label."""

WITHHELD: dict[type[Model], list[Callable[[Mapping[str, Any]], Mapping[str, Any]]]] = defaultdict(list)
"""What not even a GM may read, by model. Each takes a row's values, and gives those to export in their place."""


def add_tables(*tables: ArchiveTable) -> None:
    for table in tables:
        FEATURE_TABLES.add(table.name, table)


def leave_out(model: type[Model], reason: str) -> None:
    FEATURES_LEFT_OUT.add(model._meta.label, reason)
