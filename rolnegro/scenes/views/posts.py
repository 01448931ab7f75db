"""A post's own page: who reads it, and all that can be done with it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.scenes.posts.paging import find_whole_post
from rolnegro.scenes.unread import read_marks
from rolnegro.scenes.wording.readers import word_readers


@require_safe
@for_members
def post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    shown, access = find_whole_post(reader, key)
    read_marks.show(request, access, [shown])
    return render(
        request,
        "scenes/posts/page.html",
        {"post": shown, "read_by": word_readers(access, shown), "access": access, "scene": access.scene},
    )
