"""The GM begins, changes, closes, reopens and removes chapters."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.chapters import queries
from rolnegro.chapters.closing import ClosingPart
from rolnegro.chapters.models import MOST_CHAPTERS, Chapter, ChapterScene
from rolnegro.characters.audiences import Reader
from rolnegro.characters.texts import EditConflict, version
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.plain import as_html
from rolnegro.images.markup import allowed_images, showing_only
from rolnegro.scenes.images import may_see
from rolnegro.scenes.models import Scene


@dataclass(frozen=True)
class Recap:
    """`words` are plain text or `Html`, and `seen` is the `version` from which their writer started, if any."""

    words: str
    readers: str
    seen: str = ""


@action("chapter.begin", gm_only=True)
def begin_chapter(act: Act, title: str, scenes: Collection[str] = ()) -> str:
    chapter = _begin(act, title)
    _gather(act, chapter, scenes)
    return chapter.key


@action("chapter.edit", gm_only=True)
def edit_chapter(
    act: Act, key: str, title: str, recap: Recap, joining: Collection[str] = (), leaving: Collection[str] = ()
) -> None:
    chapter = _chapter(act, key)
    _write(act, chapter, title, recap)
    _gather(act, chapter, joining)
    chapter.unfiltered_scenes.filter(scene__key__in=leaving).delete()


@action("chapter.close", gm_only=True)
def close_chapter(
    act: Act, key: str, title: str, recap: Recap, next_title: str = "", parts: Sequence[ClosingPart] = ()
) -> str:
    """Closes a chapter, and perhaps begins the next. With no `key`, it is made now of the scenes that are in none."""
    chapter = _chapter(act, key) if key else _of_loose_scenes(act, title)
    if chapter.closed:
        raise Refused(_("This chapter is closed already. To change its recap, edit the chapter."))
    chapter.closed, chapter.closed_by = True, act.action
    _write(act, chapter, title, recap)
    for part in parts:
        part.play(act)
    if next_title:
        _begin(act, next_title)
    return chapter.key


@action("chapter.reopen", gm_only=True)
def reopen_chapter(act: Act, key: str) -> None:
    Chapter.objects.filter(pk=_chapter(act, key).pk).update(closed=False)


@action("chapter.remove", gm_only=True)
def remove_chapter(act: Act, key: str) -> None:
    _chapter(act, key).delete()


def take_back_closing(act: Act, action_id: int) -> None:
    """Reopens the chapter that an action closed, if any, for an undo that takes back the rest of that action."""
    act.campaign.unfiltered_chapters.filter(closed_by=action_id).update(closed=False, closed_by=None)


def join_current(act: Act, scene: Scene) -> None:
    """Puts a new scene in the current chapter, unless the GM gave it one while preparing it."""
    if not scene.out_of_character and (chapter := queries.current(act.campaign)):
        ChapterScene.objects.get_or_create(scene=scene, defaults={"chapter": chapter})


def _chapter(act: Act, key: str) -> Chapter:
    return get_object_or_404(act.campaign.unfiltered_chapters, key=key)


def _begin(act: Act, title: str) -> Chapter:
    if act.campaign.unfiltered_chapters.count() >= MOST_CHAPTERS:
        raise Refused(_("A campaign can have at most %(limit)d chapters.") % {"limit": MOST_CHAPTERS})
    act.campaign.has_chapters = True
    act.campaign.save(update_fields=["has_chapters"])
    return Chapter.objects.create(campaign=act.campaign, title=title)


def _of_loose_scenes(act: Act, title: str) -> Chapter:
    loose = list(queries.loose_scenes(Reader(act.actor)).values_list("key", flat=True))
    if queries.current(act.campaign) or (not loose and act.campaign.unfiltered_chapters.exists()):
        raise Refused(_("The chapters have changed since you opened this page, so nothing was closed."))
    chapter = _begin(act, title)
    _gather(act, chapter, loose)
    return chapter


def _gather(act: Act, chapter: Chapter, keys: Collection[str]) -> None:
    """Brings these scenes into the chapter, from any other."""
    scenes = list(queries.story_scenes(Reader(act.actor)).filter(key__in=keys))
    ChapterScene.objects.filter(scene__in=scenes).delete()
    ChapterScene.objects.bulk_create(ChapterScene(scene=scene, chapter=chapter) for scene in scenes)


def _write(act: Act, chapter: Chapter, title: str, recap: Recap) -> None:
    markup = as_html(recap.words)
    if recap.seen and recap.seen != version(chapter.recap) and markup != chapter.recap:
        raise EditConflict(chapter.recap)
    images = allowed_images(act.campaign, markup, partial(may_see, Reader(act.actor)))
    chapter.title, chapter.recap, chapter.readers = title, showing_only(markup, images), recap.readers
    chapter.save()
