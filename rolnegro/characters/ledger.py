"""The only way in which a sheet changes. Call it inside an action, with characters read under its lock."""

from collections.abc import Iterable

from combat.effects import Effect, PoolChange, PushChange, RatingChange, applied, fitted, inverse
from combat.sheets import Sheet
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import Address, addressing
from rolnegro.characters.models import EFFECT, SHEET, Cause, Character, LedgerLine, Reach


class NoLongerFits(Exception):
    """A line cannot be reversed whole, because the sheet has changed since."""

    def __init__(self, lines: list[LedgerLine]) -> None:
        super().__init__(lines)
        self.lines = lines


def record(act: Act, character: Character, effects: Iterable[Effect], cause: Cause, reason: str = "") -> None:
    """Apply effects, each of which must fit, and write a line for each."""
    sheet, lines = character.sheet, []
    address = addressing(act, Address(Reach.NAMED, character.own_audience))
    for effect in effects:
        sheet = applied(effect, sheet)
        after, stored = _number_after(effect, sheet), EFFECT.dump(effect)
        lines.append(
            LedgerLine(
                character=character, stored_effect=stored, after=after, cause=cause, reason=reason, **address
            )
        )
    if lines:
        LedgerLine.objects.bulk_create(lines)
        character.stored_sheet = SHEET.dump(sheet)
        character.save(update_fields=["stored_sheet"])


def reverse(act: Act, action_ids: Iterable[int], cause: Cause, reason: str, *, partly: bool) -> None:
    """Reverse these actions' lines, latest first, and nothing else: other scenes' spending stands.

    What no longer fits is reversed as far as it goes if `partly`, and otherwise refuses the whole.
    """
    lines = list(LedgerLine.objects.filter(action__in=action_ids).order_by("-pk"))
    characters = Character.objects.select_related("own_audience").in_bulk({one.character_id for one in lines})
    misfits = []
    for line in lines:
        line.character = characters[line.character_id]
        wanted = inverse(line.effect)
        possible = fitted(wanted, line.character.sheet)
        if possible != wanted:
            misfits.append(line)
        if possible:
            record(act, line.character, [possible], cause, reason)
    if misfits and not partly:
        raise NoLongerFits(misfits)


def _number_after(effect: Effect, sheet: Sheet) -> int | None:
    match effect:
        case PoolChange(ability):
            return sheet.points(ability)
        case RatingChange(ability):
            return sheet.pool(ability).rating
        case PushChange():
            return sheet.pushes
    return None
