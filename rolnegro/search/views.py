"""Searching a campaign's posts."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import render_form
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.common.richtext.blocks import woven
from rolnegro.scenes.models import Post, Scene
from rolnegro.scenes.passages.reading import passages_where, read_passages
from rolnegro.scenes.posts.notice_words import notice_words
from rolnegro.scenes.posts.paging import PAGE_SIZE
from rolnegro.scenes.queries import addressees
from rolnegro.scenes.word_index.phrases import Phrase
from rolnegro.search.forms import SearchForm
from rolnegro.search.in_earned_texts import texts_having
from rolnegro.search.queries import Search, find, to_show
from rolnegro.search.slots import BEFORE_THE_POSTS, Asked
from rolnegro.search.snippets import Piece, snippet

COUNTED = 200
"""Results are counted this far, or past the page asked for. A common word then costs no more than a rare one."""


@dataclass(frozen=True)
class Result:
    post: Post
    scene: Scene
    body: list[Piece]
    notes: list[Piece]
    earned: list[Piece]


@require_safe
@for_members
def search(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = SearchForm(reader, request.GET)
    if not (form.is_valid() and (asked := form.search())):
        return render_form(request, "search/page.html", form)
    number = page_number(request)
    most = COUNTED
    while most < number * PAGE_SIZE:
        most *= 2  # Each limit is a query to prepare, so there are few.
    earned = texts_having(reader, asked.phrases)
    found = find(reader, form.accesses, asked, most=most + 1, earned=earned)
    page = Paginator(found, PAGE_SIZE).get_page(number)
    scenes = {access.scene.pk: access.scene for access in form.accesses}
    posts = to_show(form.accesses, list(page))
    if reader.campaign.has_passages:
        prefetch_related_objects(posts, passages_where(reader.may_read(), addressees()))
    results = [_result(post, scenes[post.scene_id], asked.phrases, earned.get(post.pk, "")) for post in posts]
    words_alone = asked == Search(asked.phrases) and number == 1
    first = BEFORE_THE_POSTS.filled(Asked(reader, asked.phrases, request.GET)) if words_alone else []
    counted = {"total": min(len(found), most), "are_more": len(found) > most}
    return render_form(
        request, "search/page.html", form, searched=True, page=page, results=results, first=first, **counted
    )


def page_number(request: HttpRequest) -> int:
    typed = request.GET.get("page", "")
    return max(int(typed), 1) if typed.isdecimal() and len(typed) < 10 else 1


def _result(post: Post, scene: Scene, phrases: Sequence[Phrase], earned: str) -> Result:
    """A post as a result. Its notes are shown if they match, or if there is nothing else."""
    text = woven(post.body, [(one.at, one.words) for one in read_passages(post)])
    body, notes = snippet(text + notice_words(post), phrases), snippet(post.notes, phrases)
    shows_notes = not body or any(piece.is_match for piece in notes)
    return Result(post, scene, body, notes if shows_notes else [], snippet(earned, phrases))
