"""allauth's pages for signing in and up, and for changing a password."""

from typing import Any

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from rolnegro.accounts import queries
from rolnegro.accounts.views.second_taps import if_password_is_set


class SignIn(allauth.LoginView):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | {
            "may_sign_up": get_adapter().is_open_for_signup(self.request),
            "is_demo": settings.DEMO,
            "awaits_first_run": not settings.DEMO and not queries.has_administrator(),
        }


class SignUp(allauth.SignupView):
    def form_valid(self, form: Form) -> HttpResponse:
        try:
            with transaction.atomic():
                return super().form_valid(form)
        except IntegrityError:
            # Both requests found the name free while the first was hashing its password.
            form.add_error("username", get_adapter().validation_error("username_taken"))
            refusal: HttpResponse = self.form_invalid(form)
            return refusal


def _signed_up(request: HttpRequest) -> HttpResponse:
    """Go back to the sign-up page, which sends whoever is signed in on to where they were going."""
    return redirect(request.get_full_path())


def _password_is_changed(request: HttpRequest) -> HttpResponse:
    messages.success(request, _("Your new password is saved."))
    return redirect("profile")


sign_up = if_password_is_set(_signed_up)(SignUp.as_view())
# A first tap ends the session that the second comes with. allauth's view asks for a session by itself.
change_password = login_not_required(if_password_is_set(_password_is_changed)(allauth.password_change))


def too_many_attempts(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/too_many_attempts.html", status=429)
