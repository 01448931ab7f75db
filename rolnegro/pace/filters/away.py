"""Absences and the offer to catch up, in templates."""

from django.utils import timezone
from django.utils.safestring import SafeString

from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.characters.audiences import Reader
from rolnegro.common.templating import fragment, template_filter
from rolnegro.pace.catching_up import offered


@template_filter
def offer_to_catch_up(reader: Reader) -> SafeString:
    return fragment("pace/away/offer.html", game=reader.campaign, characters=offered(reader))


@template_filter
def absence_of(seat: Membership, campaign: Campaign) -> SafeString:
    today = campaign.date_of(timezone.now())
    return fragment(
        "pace/away/dates.html",
        seat=seat,
        has_begun=seat.is_away(today),
        is_ahead=seat.away_from and seat.away_from > today,
    )
