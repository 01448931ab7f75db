"""Writing cards and foes. Each of a foe's two slots always holds an Injury, a Shock or one of each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.cards import Harm, Severity
from combat.foes import Threat
from combat.sheets import Named
from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, action
from rolnegro.decks import queries
from rolnegro.decks.models import MODIFIERS, Card, Foe, Kind


@dataclass(frozen=True)
class CardDraft:
    title: str
    kind: Kind
    severity: Severity
    text: str = ""
    modifier: int = 0
    counts_as: int = 1


@dataclass(frozen=True)
class FoeDraft:
    """`minor` and `major` hold cards' keys."""

    name: str
    threat: Threat
    minor: Sequence[str]
    major: Sequence[str]
    description: str = ""
    numbers: str = ""
    never_surrenders: bool = False
    intelligent: bool = False
    suggested_modifiers: tuple[Named, ...] = ()


@action("card.save", gm_only=True)
def save_card(act: Act, draft: CardDraft, key: str | None = None) -> str:
    """Rewrite the card with this key or, with none, add one."""
    if key is None:
        return write_card(Card(campaign=act.campaign), draft).key
    card = get_object_or_404(queries.cards(act.actor), key=key)
    _check_still_fits(card, draft)
    return write_card(card, draft).key


@action("card.delete", gm_only=True)
def delete_card(act: Act, key: str) -> None:
    card = get_object_or_404(queries.cards(act.actor), key=key)
    _check_deletable(card)
    card.delete()


@action("foe.save", gm_only=True)
def save_foe(act: Act, draft: FoeDraft, key: str | None = None) -> str:
    """Rewrite the foe with this key or, with none, add one."""
    foe = Foe(campaign=act.campaign) if key is None else get_object_or_404(queries.foes(act.actor), key=key)
    return write_foe(foe, draft).key


@action("foe.delete", gm_only=True)
def delete_foe(act: Act, key: str) -> None:
    get_object_or_404(queries.foes(act.actor), key=key).delete()


def write_card(card: Card, draft: CardDraft) -> Card:
    card.title, card.text = draft.title, draft.text
    card.kind, card.severity = draft.kind.value, draft.severity.value
    card.modifier, card.counts_as = draft.modifier, draft.counts_as
    card.save()
    return card


def write_foe(foe: Foe, draft: FoeDraft) -> Foe:
    dealt = [*_slot(foe, Severity.MINOR, draft.minor), *_slot(foe, Severity.MAJOR, draft.major)]
    foe.name, foe.description, foe.numbers = draft.name, draft.description, draft.numbers
    threat = draft.threat
    foe.escape, foe.other, foe.kill, foe.toll = threat.escape, threat.other, threat.kill, threat.toll
    foe.never_surrenders, foe.intelligent = draft.never_surrenders, draft.intelligent
    foe.stored_modifiers = MODIFIERS.dump(draft.suggested_modifiers)
    foe.save()
    foe.cards.set(dealt)
    return foe


def _slot(foe: Foe, severity: Severity, keys: Sequence[str]) -> list[Card]:
    """A refusal's field is the slot's severity."""
    cards = list(foe.campaign.cards.filter(key__in=keys, severity=severity))
    if len(cards) < len(set(keys)):
        raise Refused(
            _("That card is no longer in the deck, or does not fit here. Choose another."), field=severity
        )
    if not cards:
        raise Refused(_("Choose an Injury, a Shock or one of each."), field=severity)
    if _repeats(harm for card in cards for harm in card.harms):
        raise Refused(
            _("A foe deals one Injury and one Shock at most, so a card that is both goes alone."),
            field=severity,
        )
    return cards


def _check_deletable(card: Card) -> None:
    """A card stays while the rules call for it or a foe deals it."""
    if card.code:
        raise Refused(
            _("The Stability test after a killing deals this card. You can rewrite it, but not delete it.")
        )
    if dealers := list(card.foes.all()):
        message = ngettext(
            "A foe deals this card: %(foes)s. Give that foe another card first.",
            "Several foes deal this card: %(foes)s. Give those foes another card first.",
            len(dealers),
        )
        raise Refused(message % {"foes": _names(dealers)})


def _check_still_fits(card: Card, draft: CardDraft) -> None:
    moves = draft.severity != card.severity
    if card.code and (moves or draft.kind != card.kind):
        raise Refused(
            _("The Stability test after a killing deals this card, so its kind and severity cannot change.")
        )
    if upset := [foe for foe in card.foes.all() if moves or _clashes(foe, card, draft.kind)]:
        message = ngettext(
            "With this change the card would not fit a foe that deals it: %(foes)s. Edit that foe first.",
            "With this change the card would not fit some foes that deal it: %(foes)s. Edit those foes first.",
            len(upset),
        )
        raise Refused(message % {"foes": _names(upset)}, field="severity" if moves else "kind")


def _clashes(foe: Foe, card: Card, kind: Kind) -> bool:
    beside = foe.cards.filter(severity=card.severity).exclude(pk=card.pk)
    return _repeats([*kind.harms, *(harm for other in beside for harm in other.harms)])


def _repeats(harms: Iterable[Harm]) -> bool:
    listed = list(harms)
    return len(set(listed)) < len(listed)


def _names(foes: Iterable[Foe]) -> str:
    return ", ".join(sorted(foe.name for foe in foes))
