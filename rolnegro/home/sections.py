"""The list of a campaign's scenes, by chapter. With no chapters it is one section, which has no heading."""

from collections.abc import Sequence
from dataclasses import dataclass

from rolnegro.chapters.models import Chapter
from rolnegro.chapters.queries import KnownChapter
from rolnegro.scenes.models import Post, Prompt, Scene
from rolnegro.scenes.unread.news import Backlog


@dataclass(frozen=True)
class SceneRow:
    scene: Scene
    latest: Post | None
    owed: Sequence[Prompt] | None
    backlog: Backlog | None
    fighting: bool


@dataclass(frozen=True)
class Section:
    rows: list[SceneRow]
    chapter: Chapter | None = None
    is_the_rest: bool = False
    """Whether it holds the scenes that are in no chapter, and comes after a chapter."""

    @property
    def open_rows(self) -> list[SceneRow]:
        return [row for row in self.rows if not row.scene.closed]

    @property
    def closed_rows(self) -> list[SceneRow]:
        return [row for row in self.rows if row.scene.closed]

    @property
    def unread_in_closed(self) -> int:
        return sum(row.backlog.count for row in self.closed_rows if row.backlog)


def sections(rows: list[SceneRow], known: Sequence[KnownChapter]) -> list[Section]:
    """The pinned scenes, the open chapters, the other scenes and the closed chapters. Chapters go latest first."""
    if not known:
        return [Section(rows)]
    chapter_of = {scene: one.chapter for one in known for scene in one.scenes}
    pinned = [row for row in rows if row.scene.pinned and not row.scene.closed]
    held: dict[Chapter | None, list[SceneRow]] = {}
    for row in rows:
        if row not in pinned:
            held.setdefault(chapter_of.get(row.scene), []).append(row)
    chapters = [one.chapter for one in reversed(known)]
    under_way = [Section(held.get(one, []), one) for one in chapters if not one.closed]
    over = [Section(held.get(one, []), one) for one in chapters if one.closed]
    rest = Section(held.get(None, []), is_the_rest=bool(under_way))
    return [one for one in (Section(pinned), *under_way, rest, *over) if one.chapter or one.rows]
