"""What held cards do just by being held. Each answer names the cards that it comes from."""

from collections.abc import Collection, Iterable, Iterator

from combat.card_rules.consequences import Ban, Forbid, Modify, RaiseToll
from combat.cards import HeldCard, HouseRules
from combat.refusals import Refusal
from combat.sheets import Named, Sheet, check_spend


def modifying(
    sheet: Sheet, ability: str, house: HouseRules, situations: Collection[str] = ()
) -> Iterator[tuple[HeldCard, Modify]]:
    for held, modifier in _modifiers_of(sheet, ability, house):
        if not modifier.situation or modifier.situation in situations:
            yield held, modifier


def modifiers(
    sheet: Sheet, ability: str, house: HouseRules, situations: Collection[str] = ()
) -> tuple[Named, ...]:
    """What cards add to a test of this ability, in these situations."""
    return tuple(
        Named(held.card.title, one.value) for held, one in modifying(sheet, ability, house, situations)
    )


def situations(sheets: Iterable[Sheet], house: HouseRules, ability: str | None = None) -> tuple[str, ...]:
    """The situations in which somebody's cards would change a test of this ability, or with none any test."""
    named = (one.situation for sheet in sheets for _, one in _modifiers_of(sheet, ability, house))
    return tuple(dict.fromkeys(filter(None, named)))


def toll_raises(sheet: Sheet) -> tuple[Named, ...]:
    return tuple(
        Named(held.card.title, one.by)
        for held in sheet.hand
        for one in held.lasting
        if isinstance(one, RaiseToll)
    )


def forbidding_card(sheet: Sheet, ban: Ban, house: HouseRules, ability: str = "") -> str | None:
    """The title of a held card that imposes this ban, if one does."""
    for held in sheet.hand:
        for one in held.lasting:
            if isinstance(one, Forbid) and one.ban is ban and one.scope.covers(ability, house.classes):
                return held.card.title
    return None


def check_allowed(sheet: Sheet, ban: Ban, house: HouseRules, ability: str = "") -> None:
    if (title := forbidding_card(sheet, ban, house, ability)) is None:
        return
    if ban is Ban.PUSHES:
        raise Refusal("card_forbids_pushes", card=title)
    if ban is Ban.TESTS:
        raise Refusal("card_forbids_tests", card=title, ability=ability)
    raise Refusal("card_forbids_spends", card=title, ability=ability)


def spendable(sheet: Sheet, ability: str, house: HouseRules) -> int:
    """The points that can be spent. A Toll, or what absences cost, is no spend: no card stops those."""
    return 0 if forbidding_card(sheet, Ban.SPENDS, house, ability) else sheet.points(ability)


def check_spendable(sheet: Sheet, ability: str, house: HouseRules, points: int) -> None:
    if points > 0:
        check_allowed(sheet, Ban.SPENDS, house, ability)
    check_spend(ability, points, sheet.points(ability))


def refillable(sheet: Sheet, ability: str, house: HouseRules) -> int:
    """The points that a refill would add: up to the rating, or none if a card forbids it."""
    return 0 if forbidding_card(sheet, Ban.REFILLS, house, ability) else sheet.room(ability)


def _modifiers_of(sheet: Sheet, ability: str | None, house: HouseRules) -> Iterator[tuple[HeldCard, Modify]]:
    for held in sheet.hand:
        for one in held.lasting:
            if isinstance(one, Modify) and (ability is None or one.scope.covers(ability, house.classes)):
                yield held, one
