"""The GM's page for the campaign's Discord channel."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.notifications.discord import actions
from rolnegro.notifications.discord.forms import WebhookForm
from rolnegro.notifications.discord.models import Webhook
from rolnegro.notifications.discord.wording import FAILURES
from rolnegro.pace.queries import split_scenes


@for_gms
def discord(request: HttpRequest, reader: Reader) -> HttpResponse:
    webhook = Webhook.objects.filter(campaign=reader.campaign).first()
    form = WebhookForm(
        posted(request),
        initial={"language": webhook.language if webhook else get_language()},
        keeps_address=bool(webhook and not webhook.is_off),
    )
    if submit(request, reader, form, lambda sent: actions.connect(sent, **form.cleaned_data)) is not None:
        messages.success(request, _("The webhook is saved."))
        return redirect("discord", reader.campaign.key)
    return render_form(
        request,
        "notifications/discord.html",
        form,
        webhook=webhook,
        failure=webhook and FAILURES.get(webhook.failure),
        split=split_scenes(reader.campaign) if webhook else [],
        offered=bool(settings.WEBHOOK_HOSTS),
        has_links=bool(settings.PUBLIC_ADDRESS),
    )


@for_gms
@require_POST
def try_discord(request: HttpRequest, reader: Reader) -> HttpResponse:
    done = _("The test is on its way. If it has not arrived in a minute, reload this page to see why.")
    return _press(request, reader, actions.send_test, done)


@for_gms
@require_POST
def remove_discord(request: HttpRequest, reader: Reader) -> HttpResponse:
    return _press(request, reader, actions.disconnect, _("The webhook is removed."))


def _press(
    request: HttpRequest, reader: Reader, action: Callable[[Submission], str], done: str
) -> HttpResponse:
    form = Form(request.POST)
    if submit(request, reader, form, action) is None:
        messages.error(request, " ".join(map(str, form.non_field_errors())))
    else:
        messages.success(request, done)
    return redirect("discord", reader.campaign.key)
