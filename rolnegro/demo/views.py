"""Taking a seat without a password. Only the demo routes here."""

from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from rolnegro.accounts.models import User
from rolnegro.demo.landing import best_page, same_page
from rolnegro.demo.story.cast import EVERYONE


@login_not_required
@require_POST
def take_seat(request: HttpRequest) -> HttpResponse:
    accounts = User.objects.filter(username__in=[person.username for person in EVERYONE])
    user = get_object_or_404(accounts, username=request.POST.get("seat", ""))
    login(request, user)
    return HttpResponseRedirect(same_page(request, request.POST.get("page", "")) or best_page(user))
