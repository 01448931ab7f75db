"""A foe's or a hazard's two slots. Each always holds an Injury, a Shock or one of each."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from combat.cards import Severity
from rolnegro.campaigns.models import Campaign
from rolnegro.common.refusals import Refused
from rolnegro.decks.models import Card, CardKind


def slotted(campaign: Campaign, minor: Sequence[str], major: Sequence[str]) -> list[Card]:
    """The cards with these keys. A refusal's field is the slot's severity."""
    return [*_slot(campaign, Severity.MINOR, minor), *_slot(campaign, Severity.MAJOR, major)]


def repeats_a_harm(kinds: Iterable[CardKind]) -> bool:
    harms = [harm for kind in kinds for harm in kind.harms]
    return len(set(harms)) < len(harms)


def _slot(campaign: Campaign, severity: Severity, keys: Sequence[str]) -> list[Card]:
    cards = list(campaign.cards.filter(key__in=keys, severity=severity))
    if len(cards) < len(set(keys)):
        raise Refused(
            _("That card is no longer in the deck, or does not fit here. Choose another."), field=severity
        )
    if not cards:
        raise Refused(_("Choose an Injury, a Shock or one of each."), field=severity)
    if repeats_a_harm(CardKind(card.kind) for card in cards):
        raise Refused(
            _("A slot holds one Injury and one Shock at most, so a card that is both goes alone."),
            field=severity,
        )
    return cards
