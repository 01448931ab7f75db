"""Pages for when a form cannot go through, which hand back what was typed."""

from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views import defaults

from rolnegro.accounts.views.second_taps import after_signing_in
from rolnegro.common.forms.resending import carried, typed_texts
from rolnegro.common.upload_limits import MEGABYTE


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """The page for an outdated token. Signing in outdates the forms of other tabs, and a second tap on its own."""
    context: dict[str, Any] = {"texts": typed_texts(request)}
    if request.user.is_authenticated and _is_from_this_site(request):
        if onward := after_signing_in(request):
            return onward
        context["carried"] = carried(request, without={"csrfmiddlewaretoken"})
    return render(request, "errors/expired.html", context, status=403)


def _is_from_this_site(request: HttpRequest) -> bool:
    """Whether one of our pages sent the form. Another site's form is never handed a good token."""
    ours = [f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS]
    return request.headers.get("Origin") in ours


def unreadable(request: HttpRequest, exception: Exception) -> HttpResponse:
    """The page for a form that Django would not read. A form too large is the one whose text cannot be handed back."""
    if not (limit := _limit_passed(exception)):
        return defaults.bad_request(request, exception)
    return render(request, "errors/too_large.html", {"limit": limit}, status=413)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """One page for what is missing and what is hidden, with no trace of the campaign that was asked for."""
    try:
        context = {"texts": typed_texts(request)}
    except SuspiciousOperation as error:
        return unreadable(request, error)
    vars(request).pop("reader", None)
    return render(request, "errors/not_found.html", context, status=404)


def _limit_passed(error: Exception) -> str | None:
    """Why Django would not read a form."""
    match error:
        case RequestDataTooBig():
            megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // MEGABYTE
            return _("The limit for the text of a form is %(limit)d MB.") % {"limit": megabytes}
        case TooManyFilesSent():
            message = _("The limit is %(limit)d files at once.")
            return message % {"limit": settings.DATA_UPLOAD_MAX_NUMBER_FILES}
        case TooManyFieldsSent():
            message = _("The limit for a form is %(limit)d fields and ticked boxes.")
            return message % {"limit": settings.DATA_UPLOAD_MAX_NUMBER_FIELDS}
    return None
