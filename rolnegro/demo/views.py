"""Taking a seat without a password. Only the demo routes here."""

from collections.abc import Iterable

from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods, require_POST

from rolnegro.accounts.models import User
from rolnegro.characters.audiences import Reader
from rolnegro.demo.invitation import SUGGESTIONS
from rolnegro.demo.landing import best_page, same_page
from rolnegro.demo.people import Person
from rolnegro.demo.story.cast import EVERYONE


@login_not_required
@require_POST
def take_seat(request: HttpRequest) -> HttpResponse:
    user = _sign_in(request, EVERYONE)
    return HttpResponseRedirect(same_page(request, request.POST.get("page", "")) or best_page(user))


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def try_it(request: HttpRequest) -> HttpResponse:
    """Shows the invitation, or takes up the suggestion for the posted seat."""
    if request.method != "POST":
        return render(request, "demo/invitation_page.html")
    user = _sign_in(request, (one.person for one in SUGGESTIONS))
    chosen = next(one for one in SUGGESTIONS if one.person.username == user.username)
    seat = user.memberships.filter(active=True).order_by("pk").first()
    place = seat and same_page(request, chosen.address(Reader(seat)))
    return HttpResponseRedirect(place or best_page(user))


def _sign_in(request: HttpRequest, offered: Iterable[Person]) -> User:
    accounts = User.objects.filter(username__in=[person.username for person in offered])
    user = get_object_or_404(accounts, username=request.POST.get("seat", ""))
    login(request, user)
    return user
