"""What the starter cards say again and again, said once."""

from dataclasses import dataclass

from django.utils.translation import gettext

from combat.abilities import AbilityClass
from combat.card_rules.consequences import EVERYTHING, Consequence, Modify, Scope, Shed
from combat.card_rules.rules import Line, Rule, when
from combat.card_rules.triggers import RECEIPT, AllyTest, At, Moment, Story
from combat.cards import Severity
from rolnegro.decks.models import CardKind
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft

PHYSICAL = Scope((AbilityClass.PHYSICAL,))
PRESENCE = Scope((AbilityClass.PRESENCE,))
FOCUS = Scope((AbilityClass.FOCUS,))

INTERVAL = At(Moment.INTERVAL)
CHAPTER = At(Moment.CHAPTER)
SCENARIO = At(Moment.SCENARIO)

SHED = Shed()


@dataclass(frozen=True)
class Suit:
    """Writes cards of one kind and severity."""

    kind: CardKind
    severity: Severity

    def __call__(
        self,
        title: str,
        text: str,
        *rules: Rule,
        counts_as: int = 1,
        continuity: bool = False,
        nonlethal: bool = False,
    ) -> CardDraft:
        return CardDraft(title, self.kind, self.severity, text, rules, counts_as, continuity, nonlethal)


def only(*abilities: str) -> Scope:
    return Scope(abilities=abilities)


def modifier(value: int, scope: Scope = EVERYTHING, situation: str = "") -> Rule:
    """A modifier that holds while the card is held. `situation` is one of `phrases`."""
    return when(RECEIPT, Modify(value, scope, situation=situation and gettext(situation)))


def next_test(value: int, scope: Scope = EVERYTHING) -> Modify:
    return Modify(value, scope, next_only=True)


def story(event: str, *outcomes: Consequence) -> Rule:
    """A rule that waits for an `event` in the story, which is one of `phrases`."""
    return when(Story(gettext(event)), *outcomes)


def first_aid(difficulty: int, *outcomes: Line | Consequence) -> Rule:
    return when(AllyTest("first_aid", difficulty), *outcomes)


def pep_talk(difficulty: int, *outcomes: Line | Consequence) -> Rule:
    return when(AllyTest("morale", difficulty), *outcomes)


def or_else(consequence: Consequence) -> Line:
    return Line(consequence, on_failure=True)
