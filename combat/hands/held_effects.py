"""What held cards do just by being held. Each answer names the cards that it comes from."""

from collections.abc import Collection, Iterable, Iterator

from combat.abilities import FIGHTING
from combat.card_rules import push_kinds
from combat.card_rules.consequences import (
    Ban,
    CutRefills,
    Forbid,
    ForbidDiscards,
    Hinder,
    Lasting,
    Modify,
    RaiseToll,
    Scope,
    Sway,
)
from combat.card_rules.measures import FACE, Measure
from combat.cards import HeldCard, HouseRules
from combat.hands.measuring import others, picks, settled
from combat.margins import Setback
from combat.refusals import Refusal
from combat.sheets import Named, Sheet, check_spend


def lasting(held: HeldCard, sheet: Sheet, face: int = 0) -> Iterator[Lasting]:
    """What a card does for as long as it is held, as its measures now stand, and what its rules have added since."""
    if held.is_aside:
        return iter(())
    standing = (line for rule in held.card.rules for line in rule.lines if rule.is_standing(line))
    in_force = filter(None, (settled(line, held, sheet, face=face) for line in standing))
    return (
        one for one in (*(line.consequence for line in in_force), *held.marks) if isinstance(one, Lasting)
    )


def modifying(
    sheet: Sheet, ability: str, house: HouseRules, situations: Collection[str] = (), face: int = 0
) -> Iterator[tuple[HeldCard, Modify]]:
    for held, modifier in _modifiers_of(sheet, ability, house, face):
        if not modifier.situation or modifier.situation in situations:
            yield held, modifier


def modifiers(
    sheet: Sheet, ability: str, house: HouseRules, situations: Collection[str] = (), face: int = 0
) -> tuple[Named, ...]:
    """What cards add to a test of this ability, in these situations, and if its die shows this `face`."""
    found = modifying(sheet, ability, house, situations, face)
    return tuple(Named(held.card.title, one.value) for held, one in found if one.sway is Sway.ADD)


def setbacks(
    sheet: Sheet, ability: str, house: HouseRules, situations: Collection[str] = (), face: int = 0
) -> tuple[Setback, ...]:
    """The cards that would make such a test fail, or fail by more."""
    return tuple(
        Setback(held.card.title, one.value, forced=one.sway is Sway.FAIL)
        for held, one in modifying(sheet, ability, house, situations, face)
        if one.sway is not Sway.ADD
    )


def situations(sheets: Iterable[Sheet], house: HouseRules, ability: str | None = None) -> tuple[str, ...]:
    """The situations in which somebody's cards would change a test of this ability, or with none any test."""
    named = (
        one.situation
        for sheet in sheets
        for one in (*(found for _, found in _modifiers_of(sheet, None, house)), *_coming_modifiers(sheet))
        if ability is None or one.scope.covers(ability, house.classes)
    )
    return tuple(dict.fromkeys(filter(None, named)))


def fight_situations(sheets: Collection[Sheet], house: HouseRules) -> tuple[str, ...]:
    """The situations in which somebody's cards would change a turn, or its Toll."""
    in_force = (one for sheet in sheets for held in sheet.hand for one in lasting(held, sheet))
    of_tolls = (one.situation for one in in_force if isinstance(one, RaiseToll) and one.situation)
    return tuple(dict.fromkeys((*situations(sheets, house, FIGHTING), *of_tolls)))


def hindrance(sheet: Sheet, ability: str) -> int:
    """What cards add to the difficulty of an ally's test for one of them."""
    in_force = (one for held in sheet.hand for one in lasting(held, sheet))
    return sum(one.points for one in in_force if isinstance(one, Hinder) and one.ability == ability)


def toll_raises(sheet: Sheet, situations: Collection[str] = ()) -> tuple[Named, ...]:
    return tuple(
        Named(held.card.title, one.by)
        for held in sheet.hand
        for one in lasting(held, sheet)
        if isinstance(one, RaiseToll) and one.situation in ("", *situations)
    )


def forbidding_card(sheet: Sheet, ban: Ban, house: HouseRules, ability: str = "") -> str | None:
    """The title of a held card that imposes this ban, if one does."""
    for held in sheet.hand:
        for one in lasting(held, sheet):
            if isinstance(one, Forbid) and one.ban is ban and one.scope.covers(ability, house.classes):
                return held.card.title
    return None


def is_kept(sheet: Sheet, kept: HeldCard) -> bool:
    """Whether another card forbids discarding this one.

    A card with such a ban of its own falls under none, or two could keep each other for ever.
    """
    bans = [
        (held, one) for held in sheet.hand for one in lasting(held, sheet) if isinstance(one, ForbidDiscards)
    ]
    if any(held.key == kept.key for held, _ in bans):
        return False
    return any(picks(ban.cards, kept) for _, ban in bans)


def discardable(cards: Measure, held: HeldCard, sheet: Sheet) -> list[HeldCard]:
    """The other cards that a rule of this one could discard."""
    return [one for one in others(cards, held, sheet) if not is_kept(sheet, one)]


def check_allowed(sheet: Sheet, ban: Ban, house: HouseRules, ability: str = "") -> None:
    if (title := forbidding_card(sheet, ban, house, ability)) is None:
        return
    if ban is Ban.TESTS:
        raise Refusal("card_forbids_tests", card=title, ability=ability)
    raise Refusal("card_forbids_spends", card=title, ability=ability)


def check_push(sheet: Sheet, kinds: Collection[str]) -> None:
    """Refuses a Push that a card forbids. One of no kind falls only under a ban on them all."""
    for held in sheet.hand:
        for one in lasting(held, sheet):
            if isinstance(one, Forbid) and one.ban is Ban.PUSHES and push_kinds.covers(one.kinds, kinds):
                if one.kinds:
                    raise Refusal("card_forbids_such_pushes", card=held.card.title, kinds=one.kinds)
                raise Refusal("card_forbids_pushes", card=held.card.title)


def spendable(sheet: Sheet, ability: str, house: HouseRules) -> int:
    """The points that can be spent. A Toll, or what absences cost, is no spend: no card stops those."""
    return 0 if forbidding_card(sheet, Ban.SPENDS, house, ability) else sheet.points(ability)


def check_spendable(sheet: Sheet, ability: str, house: HouseRules, points: int) -> None:
    if points > 0:
        check_allowed(sheet, Ban.SPENDS, house, ability)
    check_spend(ability, points, sheet.points(ability))


def refillable(sheet: Sheet, ability: str, house: HouseRules, most: int | None = None) -> int:
    """The points that a refill, or regaining the `most`, would add: up to the rating, and less what cards cut."""
    if forbidding_card(sheet, Ban.REFILLS, house, ability):
        return 0
    cuts = (one for held in sheet.hand for one in lasting(held, sheet) if isinstance(one, CutRefills))
    uncut = sheet.room(ability) if most is None else min(most, sheet.room(ability))
    return max(0, uncut - sum(one.points for one in cuts if one.scope.covers(ability, house.classes)))


def refills(sheet: Sheet, scope: Scope, house: HouseRules) -> dict[str, int]:
    """What a refill would add to each pool in the scope, if anything."""
    covered = (one for one in sheet.pools if scope.covers(one, house.classes))
    return {one: gain for one in covered if (gain := refillable(sheet, one, house))}


def _modifiers_of(
    sheet: Sheet, ability: str | None, house: HouseRules, face: int = 0
) -> Iterator[tuple[HeldCard, Modify]]:
    for held in sheet.hand:
        for one in lasting(held, sheet, face):
            if isinstance(one, Modify) and (ability is None or one.scope.covers(ability, house.classes)):
                yield held, one


def _coming_modifiers(sheet: Sheet) -> Iterator[Modify]:
    """Those that a rule may add just before a test, or once its die is seen."""
    for rule in (rule for held in sheet.hand for rule in held.card.rules if held.heeds(rule)):
        if rule.acts_before_tests or FACE in rule.measures:
            yield from (line.consequence for line in rule.lines if isinstance(line.consequence, Modify))
