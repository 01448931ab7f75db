"""Turning pushes on for this browser, and off for any of the reader's."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.accounts.views.access import signed_in
from rolnegro.campaigns.refusals import Refused
from rolnegro.notifications.push import devices

PREFERENCES = "notification_preferences"


@require_POST
def add_device(request: HttpRequest) -> HttpResponse:
    subscription = {name: request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth")}
    sign_in = request.session.session_key
    assert sign_in
    try:
        devices.subscribe(signed_in(request), sign_in, request.headers.get("User-Agent", ""), **subscription)
    except Refused as refused:
        messages.error(request, refused.message)
    else:
        messages.success(request, _("This device gets your notifications."))
    return redirect(PREFERENCES)


@require_POST
def remove_device(request: HttpRequest) -> HttpResponse:
    key = request.POST.get("device", "")
    if key.isalnum() and signed_in(request).devices.filter(key=key).delete()[0]:
        messages.success(request, _("That device will get no more notifications."))
    return redirect(PREFERENCES)
