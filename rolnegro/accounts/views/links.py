"""The pages that a one-time link opens."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from rolnegro.accounts import actions, queries
from rolnegro.accounts.forms import NewPasswordForm, SignUpForm
from rolnegro.accounts.views.second_taps import if_password_is_set


def _site_is_ready(request: HttpRequest, token: str) -> HttpResponse:
    if request.user.is_superuser:
        messages.success(request, _("The site is ready, and you are its administrator."))
    return redirect(settings.LOGIN_REDIRECT_URL)


def _password_is_saved(request: HttpRequest, token: str) -> HttpResponse:
    messages.success(request, _("Your new password is saved."))
    return redirect(settings.LOGIN_REDIRECT_URL)


@login_not_required
@never_cache
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
@if_password_is_set(_site_is_ready)
def first_run(request: HttpRequest, token: str) -> HttpResponse:
    if not queries.opens_first_run(token):
        return _dead_link(request)
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/first_run.html", {"form": form})
    try:
        user = actions.create_administrator(
            token, username=form.cleaned_data["username"], password=form.cleaned_data["password1"]
        )
    except actions.DeadLink:
        return _dead_link(request)
    login(request, user)
    return _site_is_ready(request, token)


@login_not_required
@never_cache
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
@if_password_is_set(_password_is_saved)
def reset_password(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link does not use it up: chat programs fetch a link in order to preview it."""
    link = queries.usable_reset_links(token).first()
    if link is None:
        return _dead_link(request)
    form = NewPasswordForm(link.user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/reset_password.html", {"form": form, "account": link.user})
    try:
        user = actions.reset_password(token, form.cleaned_data["password1"])
    except actions.DeadLink:
        return _dead_link(request)
    login(request, user)
    return _password_is_saved(request, token)


def _dead_link(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/dead_link.html", status=404)
