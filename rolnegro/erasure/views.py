"""Deleting one's own account."""

from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from rolnegro.accounts.views.access import signed_in
from rolnegro.campaigns.submitting import posted, render_form
from rolnegro.common.refusals import Refused
from rolnegro.erasure import actions, queries
from rolnegro.erasure.forms import DeleteAccountForm


@sensitive_post_parameters("password")
@require_http_methods(["GET", "HEAD", "POST"])
def delete_account(request: HttpRequest) -> HttpResponse:
    user, form = signed_in(request), DeleteAccountForm(request, posted(request))
    if form.is_valid():
        try:
            actions.delete_account(user, campaigns_to_delete=request.POST.getlist("campaigns"))
        except Refused as refused:
            form.add_error(None, refused.message)
        else:
            logout(request)
            messages.success(request, _("Your account has been deleted."))
            return redirect("account_login")
    return render_form(request, "erasure/delete_account.html", form, plan=queries.deletion_plan(user))
