"""Founding a campaign, and its settings."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.accounts.views.access import signed_in
from rolnegro.campaign_setup.actions import configuring
from rolnegro.campaign_setup.actions.founding import found_campaign
from rolnegro.campaign_setup.forms import FoundingForm, SettingsForm
from rolnegro.campaign_setup.system_parts import BELOW_SETTINGS
from rolnegro.campaigns.submitting import form_key, posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.common.refusals import Refused


def new_campaign(request: HttpRequest) -> HttpResponse:
    form = FoundingForm(posted(request))
    if form.is_valid():
        try:
            zone = timezone.get_current_timezone_name()
            gm = found_campaign(signed_in(request), form_key(request), time_zone=zone, **form.cleaned_data)
        except Refused as refused:
            form.add_error(None, refused.message)
        else:
            messages.success(request, _("The campaign is ready. Now invite your players."))
            return redirect("members", gm.campaign.key)
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Start a campaign"),
        intro=_(
            "You will be its GM. Each rule set comes with material to start from, and all of it can be changed."
        ),
        verb=_("Start the campaign"),
        back=reverse("home"),
    )


@for_gms
def settings(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = SettingsForm(posted(request), reader.campaign)
    saved = submit(request, reader, form, lambda sent: configuring.configure(sent, form.configuration()))
    if saved is not None:
        messages.success(request, _("The settings are saved."))
        return redirect("members", reader.campaign.key)
    return render_form(
        request, "campaign_setup/settings.html", form, boxes=BELOW_SETTINGS.filled(reader.campaign)
    )
