"""The list behind the bell, its preferences, and the links that a mail carries."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_http_methods

from rolnegro.accounts.views.access import signed_in
from rolnegro.notifications import inbox, preferences
from rolnegro.web.forms.notifications import PreferencesForm


@require_GET
@never_cache
def notifications(request: HttpRequest) -> HttpResponse:
    return render(request, "notifications/list.html", {"alerts": inbox.open_list(signed_in(request))})


@require_http_methods(["GET", "HEAD", "POST"])
def notification_preferences(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = PreferencesForm(request, preferences.of(user))
    if not form.is_valid():
        return render(
            request, "notifications/preferences.html", {"form": form}, status=422 if form.errors else 200
        )
    preferences.save(user, **form.cleaned_data)
    messages.success(request, _("Your preferences are saved."))
    return redirect("notification_preferences")


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def confirm_mail(request: HttpRequest, token: str) -> HttpResponse:
    """It takes a button, because mail scanners open links."""
    if request.method == "POST":
        preferences.confirm(token)
    saved = preferences.to_confirm(token).first()
    return render(request, "notifications/confirm.html", {"saved": saved}, status=200 if saved else 404)


@login_not_required
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """RFC 8058: a mail provider posts here with no cookie, and must not be redirected."""
    if request.method == "POST":
        preferences.leave(token)
    return render(
        request, "notifications/unsubscribe.html", {"saved": get_object_or_404(preferences.to_leave(token))}
    )
