"""An account's own page."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from rolnegro.accounts import actions
from rolnegro.accounts.forms import PreferencesForm
from rolnegro.accounts.views.access import signed_in


@require_http_methods(["GET", "HEAD", "POST"])
def profile(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = PreferencesForm(request.POST if request.method == "POST" else None, instance=user)
    if not form.is_valid():
        return render(request, "accounts/profile.html", {"form": form, "links": user.reset_links.all()})
    user.save(update_fields=PreferencesForm.Meta.fields)
    # A language picked before signing in would otherwise go on overriding the browser's.
    request.COOKIES.pop(settings.LANGUAGE_COOKIE_NAME, None)
    with translation.override(user.language or translation.get_language_from_request(request)):
        messages.success(request, _("Your preferences are saved."))
    response = redirect("profile")
    response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
    return response


@require_POST
def dismiss_notice(request: HttpRequest) -> HttpResponse:
    actions.dismiss_reset_notice(signed_in(request))
    page = request.POST.get("next", "")
    is_ours = page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)
    return redirect(page if is_ours else "profile")
