"""Answering or quoting a post."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Reach
from rolnegro.characters.page_access import for_members
from rolnegro.common.forms.stories import for_editing
from rolnegro.common.richtext.quoting import quoted
from rolnegro.scenes.forms.composer import PostForm
from rolnegro.scenes.models import Post, Voice
from rolnegro.scenes.posts.replies import recipients_of_reply
from rolnegro.scenes.queries import find_post, posts


@require_safe
@for_members
def reply(request: HttpRequest, reader: Reader, key: str, *, quoting: bool) -> HttpResponse:
    access = find_post(reader, key)[1]
    post = get_object_or_404(posts(access), key=key)
    to = recipients_of_reply(access, post)
    initial = {
        "reach": to.reach,
        "recipients": to.keys,
        "sources": key if quoting or post.reach != Reach.EVERYONE else "",
        "body": for_editing(quoted(post.body, _speaker(post))) if quoting and post.body else "",
    }
    form = PostForm(access, initial=initial)
    if not form.is_usable:
        raise Http404
    context = {"form": form, "access": access, "scene": access.scene, "answered": None if quoting else post}
    return render(request, "scenes/posts/reply.html", context)


def _speaker(post: Post) -> str:
    if post.character:
        return post.character.name
    return str(post.author) if post.voice == Voice.MEMBER else _("Director")
