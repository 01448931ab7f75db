"""What happens to a request whose login has expired."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rolnegro.common.forms.resending import typed_texts


class SignInRequired(LoginRequiredMiddleware):
    """Asks for a sign-in, but with a 403 where a redirect would drop typed words, or be followed by a script."""

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        to_sign_in = super().handle_no_permission(request, view_func)
        if request.headers.get("HX-Request") or request.headers.get("Accept") == "application/json":
            response = HttpResponse(status=403)
        elif texts := typed_texts(request):
            response = render(request, "errors/signed_out.html", {"texts": texts}, status=403)
        else:
            return to_sign_in
        response["Location"] = to_sign_in["Location"]
        return response


def token_cookie(request: HttpRequest) -> dict[str, str]:
    """The name of the cookie from which `static/js/session.js` reads the CSRF token after a new sign-in."""
    return {"token_cookie": settings.CSRF_COOKIE_NAME}
