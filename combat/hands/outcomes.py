"""What an occasion did to one character, or would do, and the chance that it ends them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from combat.ability_tests import Attempt
from combat.card_rules.consequences import Perilous
from combat.card_rules.marks import Due
from combat.card_rules.triggers import DemandsTest
from combat.cards import HouseRules
from combat.death_risk import TRIAL_KEY, Danger, of_play
from combat.effects import Attach, Detach, Effect, FateChange, is_bookkeeping
from combat.hands.occasions import Exposure, MomentPasses, Occasion, undergo
from combat.hands.offers import offers
from combat.hands.playing import Play, Played
from combat.sheets import Fate, Sheet


@dataclass(frozen=True)
class OverdueTest:
    """A test that the card with this title had demanded, rolled with no spend."""

    title: str
    attempt: Attempt


@dataclass(frozen=True)
class OccasionOutcome:
    """What an occasion did to a character. `rest` is what no card's rule did: refills, and a scenario's discards."""

    tests: tuple[OverdueTest, ...] = ()
    played: tuple[Played, ...] = ()
    rest: tuple[Effect, ...] = ()
    fate: Fate | None = None

    def __bool__(self) -> bool:
        return bool(self.tests or self.played or self.rest or self.fate)


@dataclass(frozen=True)
class OccasionPreview:
    """What an occasion would do. `rolls` are the rules that will be rolled for, each with how many times at most.

    `outcome` is what happens besides, if those rolls change nothing.
    """

    outcome: OccasionOutcome
    rolls: tuple[tuple[Played, int], ...]
    danger: Danger

    def __bool__(self) -> bool:
        return bool(self.rolls or self.outcome)


def outcome(play: Play, occasion: Occasion) -> OccasionOutcome:
    """Undergo the occasion, on a play in which nothing has happened yet."""
    owed = ((one.held.card.title, one.test) for one in offers(play.sheet) if one.due and one.test)
    tests = tuple(
        OverdueTest(next(title for title, test in owed if test.ability == rolled.ability), rolled)
        for rolled in undergo(play, occasion)
    )
    told = {id(effect) for one in play.played for effect in one.effects}
    rest = tuple(
        effect
        for effect in play.effects
        if id(effect) not in told and not isinstance(effect, Attach | Detach | FateChange)
    )
    return OccasionOutcome(tests, tuple(play.played), rest, play.fate)


def sources(play: Play, result: OccasionOutcome) -> Iterator[tuple[Effect, Played | OverdueTest | None]]:
    """Each of the play's effects, in order, with the rule or the test that caused it."""
    # By identity: two cards can each cause an equal effect.
    by_rule = {id(effect): one for one in result.played for effect in one.effects}
    tests = list(result.tests)
    for effect in play.effects:
        settled = isinstance(effect, Detach) and isinstance(effect.mark, Due) and effect.title
        if tests and settled == tests[0].title:
            yield effect, tests.pop(0)
        else:
            yield effect, None if is_bookkeeping(effect) else by_rule.get(id(effect))


def preview_occasion(sheet: Sheet, house: HouseRules, occasion: Occasion) -> OccasionPreview:
    """What the occasion would do to this sheet. It rolls nothing, and is the same each time."""
    dry = outcome(Play(sheet, house, None, TRIAL_KEY), occasion)
    overdue = sum(one.due for one in offers(sheet)) if isinstance(occasion, MomentPasses) else 0
    rolls, besides = Counter(dry.played[:overdue]), []
    for one in dry.played[overdue:]:
        # A test that is demanded now is the player's to roll, later.
        if one.due and not isinstance(one.due.trigger, DemandsTest):
            rolls[one] += 1
        else:
            besides.append(one)
    return OccasionPreview(
        OccasionOutcome((), tuple(besides), dry.rest, dry.fate),
        tuple(rolls.items()),
        danger(sheet, house, occasion),
    )


def danger(sheet: Sheet, house: HouseRules, occasion: Occasion) -> Danger:
    cards = [
        *(held.card for held in sheet.hand),
        *([occasion.card] if isinstance(occasion, Exposure) else []),
    ]
    lines = (line for card in cards for rule in card.rules for line in rule.lines)
    if not any(isinstance(line.consequence, Perilous) for line in lines):
        return Danger()
    return of_play(sheet, house, lambda play: undergo(play, occasion))
