"""What the administrator does to accounts."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from rolnegro.accounts import actions, queries
from rolnegro.accounts.models import User
from rolnegro.accounts.views.access import administrator


@require_POST
@never_cache
def issue_reset_link(request: HttpRequest, key: UUID) -> HttpResponse:
    by, account = administrator(request), get_object_or_404(User, key=key)
    try:
        token = actions.issue_reset_link(account, by=by)
    except actions.AccountRefusal as refusal:
        messages.error(request, str(refusal))
        return redirect("accounts")
    # Shown at once and not after a redirect, which would have to store the token.
    context = {
        "account": account,
        "url": request.build_absolute_uri(reverse("reset_password", args=[token])),
        "link": queries.usable_reset_links(token).first(),
    }
    return render(request, "accounts/reset_link.html", context)


@require_POST
def deactivate(request: HttpRequest, key: UUID) -> HttpResponse:
    by, account = administrator(request), get_object_or_404(User, key=key)
    try:
        actions.deactivate(account, by=by)
    except actions.AccountRefusal as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("%(name)s can no longer sign in.") % {"name": account.username})
    return redirect("accounts")


@require_POST
def reactivate(request: HttpRequest, key: UUID) -> HttpResponse:
    administrator(request)
    account = get_object_or_404(User, key=key)
    actions.reactivate(account)
    messages.success(request, _("%(name)s can sign in again.") % {"name": account.username})
    return redirect("accounts")
