"""Forms that do away with their own page, such as leaving a table or deleting a draft."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from rolnegro.accounts.views.access import signed_in
from rolnegro.campaigns.queries import action_sent
from rolnegro.campaigns.submitting import form_key
from rolnegro.common.routes import View


def if_repeated(route: str) -> Callable[[View], View]:
    """The second of two clicks finds nothing there. Send it on to this page of the campaign, not to a 404."""

    def decorate(view: View) -> View:
        @wraps(view)
        def forgive(request: HttpRequest, **kwargs: Any) -> HttpResponse:
            try:
                return view(request, **kwargs)
            except Http404:
                earlier = action_sent(signed_in(request).pk, form_key(request))
                if earlier is None:
                    raise
                seat = earlier.actor
                return redirect(route, seat.campaign.key) if seat.active else redirect("home")

        return forgive

    return decorate
