"""What an import would change in each entry that it replaces, with the losses first."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.common.spreadsheets.layouts import Layout
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.cards.wording.rules import word_rule
from rolnegro.systems.gumshoe.spreadsheets.columns import CARDS, FOES, HAZARDS
from rolnegro.systems.gumshoe.spreadsheets.entries import DeckEntry, FoeEntry
from rolnegro.systems.gumshoe.spreadsheets.import_plans import ImportPlan
from rolnegro.systems.gumshoe.spreadsheets.vocabulary import Vocabulary
from rolnegro.systems.gumshoe.spreadsheets.writing import rows_of


@dataclass(frozen=True)
class Difference:
    """One changed value of an entry. A loss has nothing `after`, and a gain had nothing `before`."""

    label: str
    before: str
    after: str


@dataclass(frozen=True)
class Replacement:
    sheet: str
    name: str
    differences: list[Difference]

    @property
    def loses(self) -> bool:
        return any(not one.after for one in self.differences)


def word_replacements(plan: ImportPlan, campaign: Campaign, words: Vocabulary) -> list[Replacement]:
    found = [
        _replacement(layout, before, change.entry, campaign, words)
        for layout, changes in ((CARDS, plan.cards), (FOES, plan.foes), (HAZARDS, plan.hazards))
        for change in changes
        if (before := change.before)
    ]
    return sorted(found, key=lambda one: not one.loses)


def _replacement(
    layout: Layout, before: DeckEntry, after: DeckEntry, campaign: Campaign, words: Vocabulary
) -> Replacement:
    old, new = rows_of(before, words)[0], rows_of(after, words)[0]
    cells = (
        Difference(str(layout.columns[code]), str(old.get(code, "")), str(new.get(code, "")))
        for code in layout.single
    )
    had, has = Counter(_listed(before, campaign)), Counter(_listed(after, campaign))
    differences = [
        *(one for one in cells if one.before != one.after),
        *(Difference(label, text, "") for label, text in (had - has).elements()),
        *(Difference(label, "", text) for label, text in (has - had).elements()),
    ]
    differences.sort(key=lambda one: (bool(one.after), not one.before))
    return Replacement(str(layout.name), str(old[layout.single[0]]), differences)


def _listed(entry: DeckEntry, campaign: Campaign) -> Iterator[tuple[str, str]]:
    if isinstance(entry, CardDraft):
        yield from ((_("Rule"), str(word_rule(rule, campaign))) for rule in entry.rules)
    elif isinstance(entry, FoeEntry):
        yield from (
            (_("Suggested modifier"), f"{one.value:+d} {one.name}") for one in entry.suggested_modifiers
        )
