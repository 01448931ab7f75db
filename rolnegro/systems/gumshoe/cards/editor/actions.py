"""Writing cards. A deck is only ever left fit to play: no rule names what is not there, and no trade loops."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

import combat.cards
from combat.card_rules.checks import Flaw, check_card, check_deck
from combat.card_rules.measures import Counted, Measure
from combat.card_rules.rules import Rule
from combat.cards import Severity
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.folding import folded
from rolnegro.common.refusals import Refused
from rolnegro.decks import queries
from rolnegro.decks.card_slots import repeats_a_harm
from rolnegro.decks.models import RULES, Card, CardKind, Foe, Hazard
from rolnegro.systems.gumshoe.cards.editor.flaws import word_flaw
from rolnegro.systems.gumshoe.system import gumshoe_rules


class TradeLoop(Refused):
    """Cards would lead to one another for ever. The rules that lead to any of these `titles` are at fault."""

    def __init__(self, message: str, titles: Iterable[str]) -> None:
        super().__init__(message)
        self.titles = frozenset(titles)


@dataclass(frozen=True)
class CardDraft:
    title: str
    kind: CardKind
    severity: Severity
    text: str = ""
    rules: tuple[Rule, ...] = ()
    counts_as: int = 1
    continuity: bool = False
    nonlethal: bool = False

    def as_rule(self) -> combat.cards.Card:
        return fill_card(Card(), self).as_rule()


@action("card.save", gm_only=True)
def save_card(act: Act, draft: CardDraft, key: str | None = None) -> str:
    """Rewrite the card with this key or, with none, add one. Rules that name it follow a change of title."""
    deck = queries.cards(act.actor)
    card = Card(campaign=act.campaign) if key is None else get_object_or_404(deck, key=key)
    others = [other for other in deck if other != card]
    if namesake := next((other for other in others if folded(other.title) == folded(draft.title)), None):
        message = _("The deck already has “%(title)s”. Choose another title.")
        raise Refused(message % {"title": namesake.title}, field="title")
    if key is not None:
        _check_still_fits(card, draft)
    was = card.title
    fill_card(card, draft)
    renamed = [one for one in (card, *others) if key and _retitle(one, was, draft.title)]
    _check_playable(act.campaign, card.as_rule(), {one.title: one.as_rule() for one in (card, *others)})
    card.save()
    Card.objects.bulk_update(renamed, ["stored_rules"])
    return card.key


@action("card.delete", gm_only=True)
def delete_card(act: Act, key: str) -> None:
    deck = queries.cards(act.actor)
    card = get_object_or_404(deck, key=key)
    _check_deletable(card, deck)
    card.delete()


def fill_card(card: Card, draft: CardDraft) -> Card:
    """Copies a draft into a card, which it neither checks nor saves."""
    card.title, card.text = draft.title, draft.text
    card.kind, card.severity = draft.kind.value, draft.severity.value
    card.stored_rules, card.counts_as = RULES.dump(draft.rules), draft.counts_as
    card.continuity, card.nonlethal = draft.continuity, draft.nonlethal
    return card


def _check_still_fits(card: Card, draft: CardDraft) -> None:
    """Refuses a change after which the card would not fit the slots of whatever deals it."""
    moves = draft.severity != card.severity
    if card.code and (moves or draft.kind != card.kind):
        raise Refused(
            _("The Stability test after a killing deals this card, so its kind and severity cannot change.")
        )
    if upset := [dealer.name for dealer in _dealers(card) if moves or _clashes(dealer, card, draft.kind)]:
        message = ngettext(
            "With this change the card would not fit a foe or hazard that deals it: %(names)s. Edit that first.",
            "With this change the card would not fit some that deal it: %(names)s. Edit those first.",
            len(upset),
        )
        raise Refused(message % {"names": _listed(upset)}, field="severity" if moves else "kind")


def _check_playable(
    campaign: Campaign, card: combat.cards.Card, deck: Mapping[str, combat.cards.Card]
) -> None:
    try:
        check_card(card, gumshoe_rules(campaign).all_abilities)
        check_deck(deck)
    except Flaw as flaw:
        if flaw.code == "trade_loop":
            looping = (title for title in card.leads_to if _reaches(deck, title, card.title))
            raise TradeLoop(word_flaw(flaw), looping) from flaw
        raise Refused(word_flaw(flaw)) from flaw


def _reaches(deck: Mapping[str, combat.cards.Card], start: str, goal: str) -> bool:
    return any(later.title == goal for later in deck[start].linked_to(deck).linked)


def _retitle(card: Card, old: str, new: str) -> bool:
    before = card.rules
    after = tuple(rule.retitled(lambda title: new if title == old else title) for rule in before)
    card.stored_rules = RULES.dump(after)
    return after != before


def _check_deletable(card: Card, deck: Iterable[Card]) -> None:
    """A card stays while the rules call for it, or anything deals it."""
    if card.code:
        raise Refused(
            _("The Stability test after a killing deals this card. You can rewrite it, but not delete it.")
        )
    earlier = [other.title for other in deck if card.title in other.as_rule().leads_to]
    if names := [*(dealer.name for dealer in _dealers(card)), *earlier]:
        message = ngettext(
            "A foe, a hazard or another card deals this card: %(names)s. Change that first.",
            "Several foes, hazards or cards deal this card: %(names)s. Change those first.",
            len(names),
        )
        raise Refused(message % {"names": _listed(names)})
    counted = Measure(Counted.TITLED, card.title)
    if names := [
        one.title for one in deck if one != card and any(counted in rule.measures for rule in one.rules)
    ]:
        raise Refused(
            _("Other cards’ rules name this one: %(names)s. Change them first.") % {"names": _listed(names)}
        )


def _dealers(card: Card) -> list[Foe | Hazard]:
    return [*card.foes.all(), *card.hazards.all()]


def _clashes(dealer: Foe | Hazard, card: Card, kind: CardKind) -> bool:
    beside = dealer.cards.filter(severity=card.severity).exclude(pk=card.pk)
    return repeats_a_harm([kind, *(CardKind(other.kind) for other in beside)])


def _listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(names))
