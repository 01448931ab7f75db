"""The list behind the bell, its preferences, and the links that a mail carries."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rolnegro.accounts.views.access import signed_in
from rolnegro.campaigns.submitting import submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.notifications import actions, inbox, preferences
from rolnegro.notifications.forms import NudgeForm, PreferencesForm, SeenForm
from rolnegro.pace.views.switches import go_back


@require_safe
@never_cache
def notifications(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    alerts = inbox.listed(user.pk)
    user.unseen_alerts = sum(alert.is_new for alert in alerts)  # This page's bell agrees with its list.
    return render(request, "notifications/list.html", {"alerts": alerts})


@require_POST
def see_notifications(request: HttpRequest) -> HttpResponse:
    form = SeenForm(request.POST)
    if form.is_valid():
        inbox.mark_seen(signed_in(request).pk, form.cleaned_data["upto"])
    else:
        messages.error(
            request, _("That button did not say which notifications to mark. Try again from this page.")
        )
    return redirect("notifications")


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
    """Confirms an address. It takes a press of a button, because mail scanners open links."""
    if request.method == "POST":
        preferences.confirm(token)
    saved = preferences.to_confirm(token).first()
    return render(request, "notifications/confirm.html", {"saved": saved}, status=200 if saved else 404)


@login_not_required
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """Stops a person's mail. By RFC 8058, a mail provider posts here with no cookie, and must not be redirected."""
    if request.method == "POST":
        preferences.unsubscribe(token)
    return render(
        request,
        "notifications/unsubscribe.html",
        {"saved": get_object_or_404(preferences.to_unsubscribe(token))},
    )


@require_POST
@for_gms
def nudge(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = NudgeForm(request.POST)
    if submit(request, reader, form, lambda sent: actions.nudge(sent, form.keys())) is not None:
        messages.success(request, _("The nudge is on its way."))
    return go_back(request, reader, form)
