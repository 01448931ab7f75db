"""Why the last message did not reach a campaign's Discord channel."""

from django.utils.translation import gettext_lazy as _

from rolnegro.common.wording.terms import Names
from rolnegro.notifications.discord.models import WebhookFailure

FAILURES: Names = {
    WebhookFailure.GONE: _(
        "Discord no longer knows this webhook, so it is switched off. Make a new one and paste its address."
    ),
    WebhookFailure.NOT_ALLOWED: _("This site may no longer send to that address. Ask whoever runs the site."),
    WebhookFailure.NO_ANSWER: _("Discord did not answer, or had a fault. The site tries again by itself."),
    WebhookFailure.BUSY: _("Discord asked for a pause between messages. The site tries again by itself."),
    WebhookFailure.REFUSED: _(
        "Discord refused the message. Check that its channel or thread still exists and is not locked."
    ),
}
