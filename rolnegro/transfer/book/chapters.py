"""The order of a book's scenes, and the pages that open its chapters."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Role
from rolnegro.chapters.queries import known_through
from rolnegro.scenes.models import Scene
from rolnegro.transfer.book.selection import EVERYONE, BookSelection


@dataclass(frozen=True)
class ChapterPage:
    """What opens a chapter. Its `name` counts only the chapters in this book."""

    name: str
    title: str
    recap: str = ""


def by_chapter(
    selection: BookSelection, scenes: Sequence[Scene]
) -> list[tuple[ChapterPage | None, list[Scene]]]:
    """Groups the book's scenes, which come in order. A chapter with none is there if it has a recap to read.

    Scenes in no chapter are a prologue if they come before all that are in one, and otherwise go last.
    """
    role = Role.PLAYER if selection.options.eyes == EVERYONE else selection.reader.member.role
    known = known_through(selection.reader.campaign, (one.scene for one in selection.accesses), role)
    held = [(one, sorted({*one.scenes} & {*scenes}, key=scenes.index)) for one in known]
    held = [(one, own) for one, own in held if own or one.recap]
    if not held:
        return [(None, list(scenes))]
    placed = {scene for _chapter, own in held for scene in own}
    first = min(map(scenes.index, placed), default=0)
    rest = [scene for scene in scenes[first:] if scene not in placed]
    groups: list[tuple[ChapterPage | None, list[Scene]]] = [(None, list(scenes[:first]))]
    for number, (one, own) in enumerate(held, 1):
        groups.append((ChapterPage(f"chapter-{number}", one.chapter.title, one.recap), own))
    if rest:
        groups.append((ChapterPage("other-scenes", _("Other scenes")), rest))
    return groups
