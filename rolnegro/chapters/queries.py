"""The chapters that a reader knows of. One that they do not know of leaves no trace."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404

from rolnegro.campaigns.models import Campaign, Role
from rolnegro.chapters.models import Chapter, ChapterScene, RecapReaders
from rolnegro.characters.audiences import Reader
from rolnegro.common.prepared import prepared
from rolnegro.common.richtext.cleaning import image_keys
from rolnegro.images.models import Image
from rolnegro.scenes.access import accesses_of_each, readable_scenes
from rolnegro.scenes.access_rule import IS_PUBLISHED
from rolnegro.scenes.models import Scene
from rolnegro.scenes.whole_table import players_of


@dataclass(frozen=True)
class KnownChapter:
    """A chapter, with only those of its scenes that the reader can open."""

    chapter: Chapter
    scenes: list[Scene]
    recap: str = ""
    """Its published recap, if that is for the reader. Only a GM may be shown the chapter's own."""


def known_through(campaign: Campaign, scenes: Iterable[Scene], role: str) -> list[KnownChapter]:
    """The chapters known to someone in this role who can open these scenes, oldest first.

    They know a chapter by one of its scenes, or by a recap that is addressed to their role. Either way they
    read its recap, once it is closed, except that a spectator is not given one that is for the players.
    """
    if not campaign.has_chapters:
        return []
    chapters, chapter_of = _chapters(campaign.pk), dict(_placings(campaign.pk))
    for chapter in chapters:
        chapter.campaign = campaign
    held: dict[int | None, list[Scene]] = {}
    for scene in scenes:
        held.setdefault(chapter_of.get(scene.pk), []).append(scene)
    return [
        KnownChapter(one, held.get(one.pk, []), _recap_for(one, role))
        for one in chapters
        if one.pk in held or _is_for(one, role)
    ]


@prepared
def _chapters(campaign_id: int) -> QuerySet[Chapter]:
    return Chapter.objects.filter(campaign=campaign_id).select_related("closed_by").order_by("pk")


@prepared
def _placings(campaign_id: int) -> QuerySet[ChapterScene, tuple[int, int]]:
    return ChapterScene.objects.filter(chapter__campaign=campaign_id).values_list("scene", "chapter")


def _recap_for(chapter: Chapter, role: str) -> str:
    is_withheld = role == Role.SPECTATOR and chapter.readers == RecapReaders.PLAYERS
    return "" if is_withheld else chapter.published_recap


def _is_for(chapter: Chapter, role: str) -> bool:
    if role == Role.GM:
        return True
    wide = [RecapReaders.TABLE, RecapReaders.PLAYERS] if role == Role.PLAYER else [RecapReaders.TABLE]
    return bool(chapter.published_recap) and chapter.readers in wide


def known(reader: Reader) -> list[KnownChapter]:
    return known_through(reader.campaign, readable_scenes(reader).order_by("pk"), reader.member.role)


def find(reader: Reader, key: str) -> KnownChapter:
    if found := next((one for one in known(reader) if one.chapter.key == key), None):
        return found
    raise Http404


def shows_image(reader: Reader, image: Image) -> bool:
    """Whether the image is in a recap that the reader may read."""
    showing = reader.campaign.unfiltered_chapters.filter(recap__contains=image.key)
    if not (reader.campaign.has_chapters and showing.exists()):
        return False
    recaps = (one.chapter.recap if reader.is_gm else one.recap for one in known(reader))
    return any(image.key in image_keys(recap) for recap in recaps)


def current(campaign: Campaign) -> Chapter | None:
    """The chapter that new scenes join: the latest that is open. It is for actions and the GM."""
    still_open = campaign.unfiltered_chapters.filter(closed=False)
    return still_open.order_by("pk").last() if campaign.has_chapters else None


def story_scenes(gm: Reader) -> QuerySet[Scene]:
    """The scenes that can be in a chapter. The talk out of character is in none."""
    return readable_scenes(gm).filter(out_of_character=False).order_by("pk")


def loose_scenes(gm: Reader) -> QuerySet[Scene]:
    """The scenes in no chapter, less those being prepared, which will join one when they are published."""
    return story_scenes(gm).filter(IS_PUBLISHED, in_chapter=None)


def usual_readers(gm: Reader, scenes: Iterable[Scene]) -> RecapReaders:
    """Whom to suggest for the recap of these scenes: every player, unless one of them saw nothing of the chapter."""
    held, players = set(scenes), players_of(gm.campaign)
    everyones = accesses_of_each(players).values() if players else ()
    saw = [any(access.scene in held for access in own) for own in everyones]
    return RecapReaders.PLAYERS if saw and all(saw) else RecapReaders.WITNESSES
