"""Searching a campaign's posts."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rolnegro.characters.audiences import Reader
from rolnegro.scenes.models import Post
from rolnegro.scenes.paging import PAGE_SIZE
from rolnegro.scenes.search.phrases import Phrase
from rolnegro.scenes.search.queries import find
from rolnegro.scenes.search.snippets import Piece, snippet
from rolnegro.web.access import for_members
from rolnegro.web.forms.search import SearchForm
from rolnegro.web.submitting import render_form


@dataclass(frozen=True)
class Result:
    post: Post
    body: list[Piece]
    notes: list[Piece]


@require_safe
@for_members
def search(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = SearchForm(reader, request.GET)
    if not (form.is_valid() and (asked := form.search())):
        return render_form(request, "search/page.html", form)
    page = Paginator(find(reader, form.seats, asked), PAGE_SIZE).get_page(request.GET.get("page"))
    results = [_result(post, asked.phrases) for post in page]
    return render_form(request, "search/page.html", form, searched=True, page=page, results=results)


def _result(post: Post, phrases: Sequence[Phrase]) -> Result:
    """The notes are shown if they match, or if there is nothing else."""
    body, notes = snippet(post.body, phrases), snippet(post.notes, phrases)
    return Result(post, body, notes if not body or any(piece.is_match for piece in notes) else [])
