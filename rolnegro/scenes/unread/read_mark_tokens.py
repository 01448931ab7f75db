"""Read marks as pages use them."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from django.http import HttpRequest

from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post
from rolnegro.scenes.unread import read_marks
from rolnegro.scenes.unread.news import Backlog
from rolnegro.scenes.unread.read_marks import UnreadPosts


def show(request: HttpRequest, access: Access, posts: Sequence[Post]) -> UnreadPosts:
    """For a response that shows these posts. One with no body shows none."""
    if request.method != "GET":
        return UnreadPosts()
    return read_marks.show(access, posts, afresh=not request.headers.get("HX-Request"))


def write_upto(backlogs: Iterable[Backlog]) -> str:
    """What a button that marks these as read sends: each scene, and how far the page had counted in it."""
    return " ".join(f"{one.scene.key}/{one.upto.isoformat()}" for one in backlogs if one.upto)


def read_upto(text: str) -> dict[str, datetime]:
    """Or a ValueError."""
    pairs = (part.split("/") for part in text.split())
    upto = {key: datetime.fromisoformat(time) for key, time in pairs}
    if not upto or any(time.utcoffset() is None or time.utcoffset() for time in upto.values()):
        raise ValueError("expected scenes with times in UTC")
    return upto
