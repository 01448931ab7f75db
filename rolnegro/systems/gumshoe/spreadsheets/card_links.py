"""Rules name cards by title. A sheet may spell one loosely, and an import may respell it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from combat.card_rules.checks import Flaw, check_deck
from rolnegro.common.folding import folded
from rolnegro.common.spreadsheets.rows import Problem
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.cards.editor.flaws import word_flaw
from rolnegro.systems.gumshoe.spreadsheets.entries import FoundEntry
from rolnegro.systems.gumshoe.spreadsheets.rule_rows import MEASURE_COLUMNS
from rolnegro.systems.gumshoe.spreadsheets.vocabulary import quoted_title

Deck = Mapping[str, CardDraft]
"""Cards by folded title."""


def relinked(deck: Deck) -> dict[str, CardDraft]:
    """The deck with every title in a rule spelled as its card has it."""

    def exact(title: str) -> str:
        card = deck.get(folded(title))
        return card.title if card else title

    return {
        name: replace(card, rules=tuple(one.retitled(exact) for one in card.rules))
        for name, card in deck.items()
    }


def no_such_card() -> str:
    return _("No card has this title, in the file or in the campaign. Correct it, or add the card.")


def missing_cards(found: Sequence[FoundEntry[CardDraft]], deck: Deck) -> Iterator[Problem]:
    for row in (row for card in found for row in card.rows):
        if row.has("effect_card") and folded(row["effect_card"]) not in deck:
            yield row.problem("effect_card", no_such_card())
        for column in MEASURE_COLUMNS:
            if (title := quoted_title(row[column])) and folded(title) not in deck:
                yield row.problem(column, no_such_card())


def endless_trades(found: Sequence[FoundEntry[CardDraft]], deck: Deck) -> Iterator[Problem]:
    """Finds trades that loop or run too long in a relinked deck. A missing card is taken to lead nowhere."""
    cards = {card.title: card.as_rule() for card in deck.values()}
    ends = {title: replace(card, title=title, rules=()) for card in cards.values() for title in card.leads_to}
    try:
        check_deck(ends | cards)
    except Flaw as flaw:
        # The card at fault may be one of the campaign's, and then a row of the file is what it leads to.
        suspects = [str(flaw.params["card"])]
        for title in suspects:
            suspects += [later for later in (ends | cards)[title].leads_to if later not in suspects]
        links = {
            card.entry.title: row for card in found for row in reversed(card.rows) if row.has("effect_card")
        }
        row = next((links[title] for title in suspects if title in links), found[0].rows[0])
        yield row.problem("effect_card", word_flaw(flaw))
