"""A browser forgets the answer to a first tap once a second is sent, so the second must end where the first did."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.contrib.auth import login
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect

from rolnegro.accounts import queries

View = Callable[..., HttpResponseBase]
ONE_TIME_LINKS = {"first_run", "reset_password"}


def if_password_is_set(onward: View) -> Callable[[View], View]:
    """Wrap a view that sets a password: if it refuses, yet that password opens its account, sign in and go on."""

    def decorate(view: View) -> View:
        @wraps(view)
        def forgive(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
            response = view(request, **kwargs)
            went_through = response.status_code == 302 and request.user.is_authenticated
            return onward(request, **kwargs) if not went_through and _sign_in(request) else response

        return forgive

    return decorate


def _sign_in(request: HttpRequest) -> bool:
    """Try the posted password, under the sign-in page's limits, so that this is no better a place for guessing."""
    name, password = request.POST.get("username", "").strip(), request.POST.get("password1")
    if not password or password != request.POST.get("password2") or not name.isprintable():
        return False
    if (account := queries.account_named(name)) and account.is_active:
        with suppress(ValidationError):
            if get_adapter().authenticate(request, username=account.username, password=password):
                login(request, account)
                return True
    return False


def after_signing_in(request: HttpRequest) -> HttpResponse | None:
    """Where a form leads that has already signed this browser in, and so outdated its own token."""
    name = request.POST.get("username", request.POST.get("login", "")).strip()
    if "oldpassword" in request.POST or name.lower() != request.user.get_username().lower():
        return None
    is_spent = request.resolver_match and request.resolver_match.url_name in ONE_TIME_LINKS
    return redirect(settings.LOGIN_REDIRECT_URL if is_spent else request.get_full_path())
