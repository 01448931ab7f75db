"""Asking for the story as a book, and the page that prints it."""

from dataclasses import asdict
from urllib.parse import urlencode

from django.core.paginator import InvalidPage, Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from rolnegro.campaigns.submitting import form_key, posted, render_form
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.common.refusals import Refused
from rolnegro.jobs.running import queue
from rolnegro.maps.in_posts import posted_map
from rolnegro.maps.pictures.serving import edition
from rolnegro.maps.pictures.views import send_picture
from rolnegro.maps.view import MapView
from rolnegro.scenes.posts.paging import whole_post
from rolnegro.scenes.queries import find_post
from rolnegro.transfer.book import outline
from rolnegro.transfer.book.drawn_posts import drawn
from rolnegro.transfer.book.forms import BookForm
from rolnegro.transfer.book.selection import BookOptions, select


@for_members
@require_http_methods(["GET", "HEAD", "POST"])
def book(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = BookForm(posted(request), reader)
    if form.is_valid():
        if request.POST.get("choice") == "print":
            return redirect(_printable(reader, form.options))
        assert reader.member.user is not None
        try:
            terms = asdict(form.options)
            job = queue(reader.member.user, "book", form_key(request), member=reader.member, terms=terms)
        except Refused as refused:
            form.add_error(None, refused.message)
        else:
            return redirect("job", job.key)
    return render_form(request, "transfer/book/choose.html", form)


@for_members
@require_safe
def printable(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = BookForm(request.GET, reader)
    if not form.is_valid():
        raise Http404
    chosen = select(reader, form.options)
    parts = outline.parts(outline.pieces(chosen))
    try:
        page = Paginator(parts, 1).page(request.GET.get("part", 1))
    except InvalidPage:
        raise Http404 from None
    address, pictures = _printable(reader, form.options), dict[str, str]()

    def picture_of(view: MapView) -> str:
        """Posts that show the same picture share one address."""
        path = reverse("map_picture_in_book", args=[reader.campaign.key, view.post_key])
        return pictures.setdefault(edition(view), f"{path}?{urlencode({'eyes': form.options.eyes})}")

    context = {
        "page": page,
        "address": address,
        "contents": outline.contents(
            (one, f"{address}&part={n}#{one.name}" if n > 1 else f"#{one.name}")
            for n, part in enumerate(parts, 1)
            for one in part
        ),
        "drawn": list(drawn(parts[page.number - 1], chosen, lambda _, src: src, picture_of)),
    }
    return render(request, "transfer/book/print.html", outline.front_matter(chosen) | context)


@for_members
@require_safe
def map_picture(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    """The picture of a post's map as the book's reader sees it, since a GM may print a book for others."""
    form = BookForm(request.GET, reader)
    if not form.is_valid():
        raise Http404
    post, _access = find_post(reader, key)
    for access in select(reader, form.options).accesses:
        if access.scene.pk == post.scene_id:
            found = posted_map(access, whole_post(access, key))
            return send_picture(request, found.view if found else None)
    raise Http404


def _printable(reader: Reader, options: BookOptions) -> str:
    query = {name: "on" if value is True else value for name, value in asdict(options).items() if value}
    return f"{reverse('printable_book', args=[reader.campaign.key])}?{urlencode(query)}"
