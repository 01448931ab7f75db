"""The administrator's page: the state of the site, and its accounts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rolnegro.accounts import queries
from rolnegro.accounts.views.access import administrator
from rolnegro.hosting.site_state import site_state


@require_safe
@never_cache
def administration(request: HttpRequest) -> HttpResponse:
    administrator(request)
    context = {"state": site_state(), "accounts": queries.accounts()}
    return render(request, "hosting/administration.html", context)
