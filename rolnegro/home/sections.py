"""The list of a campaign's scenes, by chapter. With no chapters it is one section, which has no heading."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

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
    recap: str = ""
    heading: str = ""
    """For scenes that are listed outside the chapters."""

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
    """What is pinned, then the story that is still being played, the talk, and the chapters that are over.

    Chapters go latest first. One that is closed is not over while it has an open scene.
    """
    if not known:
        return [Section(rows)]
    chapter_of = {scene: one.chapter for one in known for scene in one.scenes}
    pinned, talk = Section([], heading=_("Pinned scenes")), Section([], heading=_("Out of character"))
    loose = Section([], heading=_("Other scenes"))
    chapters = {one.chapter: Section([], one.chapter, one.recap) for one in reversed(known)}
    for row in rows:
        if row.scene.pinned and not row.scene.closed:
            pinned.rows.append(row)
        elif row.scene in chapter_of:
            chapters[chapter_of[row.scene]].rows.append(row)
        else:
            (talk if row.scene.out_of_character else loose).rows.append(row)
    under_way = [section for one, section in chapters.items() if not one.closed]
    closed = [section for one, section in chapters.items() if one.closed]
    lingering, over = [one for one in closed if one.open_rows], [one for one in closed if not one.open_rows]
    return [one for one in (pinned, *under_way, loose, *lingering, talk, *over) if one.chapter or one.rows]
