"""Turning pushes on for this browser, and off for any of the reader's."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from rolnegro.accounts.views.access import signed_in
from rolnegro.common.refusals import Refused
from rolnegro.notifications.push import devices, encryption

PREFERENCES = "notification_preferences"


@require_POST
def add_device(request: HttpRequest) -> HttpResponse:
    sign_in, subscription = request.session.session_key, _subscription(request)
    assert sign_in
    try:
        devices.subscribe(signed_in(request), sign_in, request.headers.get("User-Agent", ""), **subscription)
    except Refused as refused:
        messages.error(request, refused.message)
    else:
        messages.success(request, _("This device gets your notifications."))
    return redirect(PREFERENCES)


@never_cache
@require_http_methods(["GET", "POST"])
def renew_device(request: HttpRequest) -> HttpResponse:
    """Renews a subscription for the service worker, which has no page to take the site's key and a token from.

    Only a sign-in that turned pushes on, and has not had them turned off, has anything to renew.
    """
    device = signed_in(request).devices.filter(sign_in=request.session.session_key).first()
    if not device:
        return JsonResponse({})
    if request.method == "GET":
        return JsonResponse(
            {"key": encryption.public_key(devices.signing_secret()), "token": get_token(request)}
        )
    try:
        devices.renew(device, **_subscription(request))
    except Refused as refused:
        return JsonResponse({"error": refused.message}, status=422)
    return JsonResponse({})


@require_POST
def remove_device(request: HttpRequest) -> HttpResponse:
    key = request.POST.get("device", "")
    if key.isalnum() and signed_in(request).devices.filter(key=key).delete()[0]:
        messages.success(request, _("That device will get no more notifications."))
    return redirect(PREFERENCES)


def _subscription(request: HttpRequest) -> dict[str, str]:
    return {name: request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth")}
