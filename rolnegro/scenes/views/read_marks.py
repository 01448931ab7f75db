"""Marking posts as read or unread."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.accounts.views.access import signed_in
from rolnegro.campaigns.submitting import next_page
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.scenes.queries import find_post
from rolnegro.scenes.unread import read_marks


@require_POST
def mark_read(request: HttpRequest) -> HttpResponse:
    try:
        upto = read_marks.read_upto(request.POST.get("upto", ""))
    except ValueError:
        messages.error(request, _("That button did not say which posts to mark. Try again from this page."))
    else:
        read_marks.mark_read(signed_in(request).pk, upto)
    return redirect(next_page(request, reverse("home")))


@require_POST
@for_members
def mark_unread(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    """Marks a post as unread and leads to the news, because the post's own page would mark it as read again."""
    if reader.is_viewing_as:
        raise Http404
    read_marks.mark_unread(reader.member, find_post(reader, key)[0])
    messages.success(request, _("The post stays unread until you open it again."))
    return redirect("home")
