"""How django-allauth behaves on a site that sends no mail."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.module_loading import import_string
from django.utils.translation import gettext_lazy as _

from rolnegro.accounts import actions, queries
from rolnegro.accounts.models import User


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "too_many_login_attempts": _(
            "Too many failed attempts. The limit is 5 in five minutes for an account, "
            "and 10 a minute from one connection. Wait and try again."
        )
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        """Sign-up needs an invitation, unless the operator has opened it."""
        # Named in the settings, because invitations belong to campaigns, which accounts may not import.
        return settings.OPEN_SIGNUP or bool(import_string(settings.HOLDS_INVITATION)(request))

    def clean_username(self, username: str, shallow: bool = False) -> str:
        username = super().clean_username(User.normalize_username(username), shallow=True)
        if not shallow and queries.account_named(username):
            raise self.validation_error("username_taken")
        return username

    def set_password(self, user: AbstractBaseUser, password: str) -> None:
        assert isinstance(user, User)
        actions.set_password(user, password)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("profile")

    def respond_user_inactive(self, request: HttpRequest, user: AbstractBaseUser) -> HttpResponse:
        return render(request, "accounts/deactivated.html", status=403)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's key includes the host, so each name of the site would get its own allowance of guesses.
        return str(credentials.get("username", "")).lower()
