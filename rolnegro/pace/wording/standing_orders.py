"""Standing orders, read back in plain words."""

from django.utils.translation import gettext_lazy

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.campaigns.models import Campaign
from rolnegro.pace.orders import Orders, kinds_in_use

DEFAULTS = {
    OnSilence.EXCUSE: gettext_lazy(
        "With no orders, when a deadline passes this campaign excuses the character if it can."
    ),
    OnSilence.PLAY_SAFE: gettext_lazy(
        "With no orders, when a deadline passes this campaign plays it safe for the character."
    ),
    OnSilence.WAIT: gettext_lazy("With no orders, when a deadline passes this campaign waits for the GM."),
}


def word_orders(orders: Orders, campaign: Campaign) -> list[str]:
    """The sentences for each kind of orders that is given, and whose rule system is on."""
    said = []
    for kind in kinds_in_use(campaign):
        if (given := orders.get(kind)) is not None:
            said += kind.word(given, campaign)
    return said


def word_default(campaign: Campaign) -> str:
    return str(DEFAULTS[OnSilence(campaign.on_silence)])
