"""The help: the guides for anyone, and a campaign's rules for its members."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.help.pages import contents, sections
from rolnegro.help.prose import prose
from rolnegro.help.topics import TOPICS


@login_not_required
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "help/index.html", {"entries": contents(None)})


@login_not_required
@require_safe
def topic(request: HttpRequest, slug: str) -> HttpResponse:
    return _topic(request, slug, None)


@require_safe
@for_members
def campaign_index(request: HttpRequest, reader: Reader) -> HttpResponse:
    return render(request, "help/index.html", {"entries": contents(reader.campaign)})


@require_safe
@for_members
def campaign_topic(request: HttpRequest, reader: Reader, slug: str) -> HttpResponse:
    return _topic(request, slug, reader.campaign)


def _topic(request: HttpRequest, slug: str, campaign: Campaign | None) -> HttpResponse:
    found = TOPICS.get(slug)
    if found is None or not found.applies_to(campaign):
        raise Http404
    return render(request, "help/topic.html", {"prose": prose(slug), "sections": sections(found, campaign)})
