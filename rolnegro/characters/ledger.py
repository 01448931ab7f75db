"""The only way in which a sheet changes. Call it inside an action, with characters read under its lock."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from combat import effects as combat_effects
from combat.effects import PoolChange, PushChange, RatingChange
from combat.sheets import Sheet
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import BLIND, Address, addressing
from rolnegro.characters.models import (
    EFFECT,
    SHEET,
    SOMBRA_SHEET,
    Cause,
    Character,
    Effect,
    LedgerLine,
    Reach,
)
from sombra import effects as sombra_effects
from sombra.passing_time import moves_only_a_clock


class NoLongerFits(Exception):
    """A line cannot be reversed whole, because the sheet has changed since."""

    def __init__(self, lines: list[LedgerLine]) -> None:
        super().__init__(lines)
        self.lines = lines


def record(act: Act, character: Character, effects: Iterable[Effect], cause: Cause, reason: str = "") -> None:
    """Apply effects, each of which must fit its rule set's sheet, and write a line for each."""
    record_all(act, {character: effects}, cause, reason)


def record_all(
    act: Act, effects: Mapping[Character, Iterable[Effect]], cause: Cause, reason: str = ""
) -> None:
    lines = [line for character, own in effects.items() for line in _apply(act, character, own)]
    for line in lines:
        line.cause, line.reason = cause, reason
    LedgerLine.objects.bulk_create(lines)


def _apply(act: Act, character: Character, effects: Iterable[Effect]) -> list[LedgerLine]:
    """Save the sheets that change, and give the lines that say how."""
    sheet, sombra_sheet, lines = None, None, []
    for effect in effects:
        address, after = Address(Reach.NAMED, character.own_audience), None
        if isinstance(effect, sombra_effects.Effect):
            sombra_sheet = sombra_effects.applied(effect, sombra_sheet or character.sombra_sheet)
            # Blind, since the action may be a player's: a medic must not read the truth off the ledger.
            address = BLIND if sombra_effects.is_secret(effect) else address
            clock_only = moves_only_a_clock(effect)
        else:
            sheet = combat_effects.applied(effect, sheet or character.sheet)
            after, clock_only = _number_after(effect, sheet), combat_effects.is_bookkeeping(effect)
        fields = {"stored_effect": EFFECT.dump(effect), "after": after, "clock_only": clock_only}
        lines.append(LedgerLine(character=character, **fields, **addressing(act, address)))
    if sheet:
        character.stored_sheet = SHEET.dump(sheet)
        character.save(update_fields=["stored_sheet"])
    if sombra_sheet:
        character.stored_sombra_sheet = SOMBRA_SHEET.dump(sombra_sheet)
        character.save(update_fields=["stored_sombra_sheet"])
    return lines


def reverse(act: Act, action_ids: Iterable[int], cause: Cause, reason: str, *, partly: bool) -> None:
    """Reverse these actions' lines, latest first, and nothing else: other scenes' spending stands.

    What no longer fits is reversed as far as it goes if `partly`, and otherwise refuses the whole.
    """
    lines = list(LedgerLine.objects.filter(action__in=action_ids).order_by("-pk"))
    characters = Character.objects.select_related("own_audience").in_bulk({one.character_id for one in lines})
    misfits = []
    for line in lines:
        line.character = characters[line.character_id]
    for effect, summed in _net_effects(lines):
        character = summed[0].character
        wanted, possible = _reversal(effect, character)
        if possible != wanted:
            misfits += summed
        if possible:
            record(act, character, [possible], cause, reason)
    if misfits and not partly:
        raise NoLongerFits(misfits)


def _reversal(effect: Effect, character: Character) -> tuple[Effect, Effect | None]:
    """The effect's inverse, and as much of that as fits."""
    if isinstance(effect, sombra_effects.Effect):
        back = sombra_effects.inverse(effect)
        return back, sombra_effects.fitted(back, character.sombra_sheet)
    inverse = combat_effects.inverse(effect)
    return inverse, combat_effects.fitted(inverse, character.sheet)


def _net_effects(lines: list[LedgerLine]) -> Iterator[tuple[Effect, list[LedgerLine]]]:
    """Changes to one pool count as their sum. Fitted one by one, a spend and its refund could mint points."""
    groups: dict[object, list[LedgerLine]] = defaultdict(list)
    for line in lines:
        effect = line.effect
        groups[(line.character_id, effect.ability) if isinstance(effect, PoolChange) else line].append(line)
    for group in groups.values():
        changes = [effect for line in group if isinstance(effect := line.effect, PoolChange)]
        if not changes:
            yield group[0].effect, group
        elif total := sum(change.by for change in changes):
            yield PoolChange(changes[0].ability, total), group


def _number_after(effect: Effect, sheet: Sheet) -> int | None:
    match effect:
        case PoolChange(ability):
            return sheet.points(ability)
        case RatingChange(ability):
            return sheet.pool(ability).rating
        case PushChange():
            return sheet.pushes
    return None
