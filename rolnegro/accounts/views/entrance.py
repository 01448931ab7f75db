"""allauth's pages for signing in and up."""

from typing import Any

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from django.conf import settings
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rolnegro.accounts import queries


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
            # A double click: both requests found the name free while the first was hashing its password.
            form.add_error("username", get_adapter().validation_error("username_taken"))
            refusal: HttpResponse = self.form_invalid(form)
            return refusal


def too_many_attempts(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/too_many_attempts.html", status=429)
