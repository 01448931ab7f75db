"""Answering or quoting a post."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Reach
from rolnegro.characters.page_access import for_members
from rolnegro.common.forms.stories import for_editing
from rolnegro.common.prepared import first_or_404
from rolnegro.common.richtext.quoting import quoted
from rolnegro.scenes.access import Access
from rolnegro.scenes.forms.composer import PostForm
from rolnegro.scenes.models import Post, Voice
from rolnegro.scenes.passages.reading import quotable
from rolnegro.scenes.posts.paging import find_whole_post
from rolnegro.scenes.posts.replies import recipients_of_reply
from rolnegro.scenes.queries import find_post


@require_safe
@for_members
def reply(request: HttpRequest, reader: Reader, key: str, *, quoting: bool) -> HttpResponse:
    post, access = find_whole_post(reader, key)
    to = recipients_of_reply(access, post)
    initial = {
        "reach": to.reach,
        "recipients": to.keys,
        "sources": key if quoting or post.reach != Reach.EVERYONE else "",
        "body": for_editing(quoted(post.body, _speaker(post))) if quoting and post.body else "",
    }
    return _composer(request, access, initial, answered=None if quoting else post)


@require_safe
@for_members
def quote_passage(request: HttpRequest, reader: Reader, key: str, passage_key: str) -> HttpResponse:
    """A passage is quoted as a private post is. A quotation of its post never has it."""
    post, access = find_post(reader, key)
    passage = first_or_404([one for one in quotable(access, [passage_key]) if one.post == post])
    to = recipients_of_reply(access, passage)
    initial = {
        "reach": to.reach,
        "recipients": to.keys,
        "sources": f"{key} {passage_key}",
        "body": for_editing(quoted(passage.body, _speaker(post))),
    }
    return _composer(request, access, initial)


def _composer(
    request: HttpRequest, access: Access, initial: dict[str, Any], answered: Post | None = None
) -> HttpResponse:
    form = PostForm(access, initial=initial)
    if not form.is_usable:
        raise Http404
    context = {"form": form, "access": access, "scene": access.scene, "answered": answered}
    return render(request, "scenes/posts/reply.html", context)


def _speaker(post: Post) -> str:
    if post.character:
        return post.character.name
    return str(post.author) if post.voice == Voice.MEMBER else _("Director")
