"""The only way in which a sheet changes. Call it inside an action, with characters read under its lock."""

from collections.abc import Iterable, Mapping

from combat import effects as combat_effects
from combat.effects import PoolChange, PushChange, RatingChange
from combat.sheets import Sheet
from combat.taking_back import reversal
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
from rolnegro.systems.gumshoe.cards.history import card_history
from sombra import effects as sombra_effects
from sombra.effects import WoundRetracted
from sombra.passing_time import moves_only_a_clock
from sombra.taking_back import reversal as sombra_reversal


class NoLongerFits(Exception):
    """The sheets have moved on since these `lines`. A correction would make these `changes`."""

    def __init__(self, lines: list[LedgerLine], changes: Mapping[Character, list[Effect]]) -> None:
        super().__init__(lines)
        self.lines = lines
        self.changes = changes


def record(act: Act, character: Character, effects: Iterable[Effect], cause: Cause, reason: str = "") -> None:
    """Apply effects, each of which must fit its rule set's sheet, and write a line for each."""
    record_all(act, {character: effects}, cause, reason)


def record_all(
    act: Act, effects: Mapping[Character, Iterable[Effect]], cause: Cause, reason: str = ""
) -> None:
    lines = [line for character, own in effects.items() for line in _apply(act, character, own)]
    for line in lines:
        line.cause, line.reason = cause, reason
    LedgerLine.unfiltered.bulk_create(lines)


def is_bookkeeping(effect: Effect) -> bool:
    """Whether it is too small to tell, in either rule set."""
    if isinstance(effect, sombra_effects.Effect):
        return moves_only_a_clock(effect) or isinstance(effect, WoundRetracted)
    return combat_effects.is_bookkeeping(effect)


def _apply(act: Act, character: Character, effects: Iterable[Effect]) -> list[LedgerLine]:
    """Save the sheets that change, and give the lines that say how."""
    sheet, sombra_sheet, lines = None, None, []
    for effect in effects:
        address, after = Address(Reach.NAMED, character.own_audience), None
        if isinstance(effect, sombra_effects.Effect):
            sombra_sheet = sombra_effects.applied(effect, sombra_sheet or character.sombra_sheet)
            # Blind, since the action may be a player's: a medic must not read the truth off the ledger.
            address = BLIND if sombra_effects.is_secret(effect) else address
        else:
            sheet = combat_effects.applied(effect, sheet or character.sheet)
            after = _number_after(effect, sheet)
        fields = {"stored_effect": EFFECT.dump(effect), "after": after, "clock_only": is_bookkeeping(effect)}
        lines.append(LedgerLine(character=character, **fields, **addressing(act, address)))
    if sheet:
        character.stored_sheet = SHEET.dump(sheet)
        character.save(update_fields=["stored_sheet"])
    if sombra_sheet:
        character.stored_sombra_sheet = SOMBRA_SHEET.dump(sombra_sheet)
        character.save(update_fields=["stored_sombra_sheet"])
    return lines


def reverse(act: Act, action_ids: Iterable[int], cause: Cause, reason: str, *, partly: bool) -> bool:
    """Take back these actions' lines, and all that became of the cards and wounds that they dealt.

    Other scenes' spending stands. If a sheet has moved on so that the plain inverse will not do, it is put right
    as far as it goes if `partly`, and otherwise the whole is refused. Gives whether the plain inverse did.
    """
    lines = list(LedgerLine.unfiltered.filter(action__in=action_ids).order_by("pk"))
    characters = Character.objects.select_related("own_audience").in_bulk({one.character_id for one in lines})
    changes: dict[Character, list[Effect]] = {}
    misfits: list[LedgerLine] = []
    for line in lines:
        line.character = characters[line.character_id]
    for character in characters.values():
        own = [line for line in lines if line.character is character]
        changes[character], unfit = _reversal(character, own)
        misfits += unfit
    if misfits and not partly:
        raise NoLongerFits(misfits, changes)
    record_all(act, changes, cause, reason)
    return not misfits


def _reversal(character: Character, lines: list[LedgerLine]) -> tuple[list[Effect], list[LedgerLine]]:
    """The effects that take the lines back, in either rule set, and the lines that no longer fit."""
    sombra = {line: effect for line in lines if isinstance(effect := line.effect, sombra_effects.Effect)}
    retractions = (
        character.unfiltered_ledger.filter(stored_effect__data__code=WoundRetracted.code) if sombra else ()
    )
    past = {
        line: effect for line in retractions if isinstance(effect := line.effect, WoundRetracted)
    } | sombra
    in_order = [past[line] for line in sorted(past, key=lambda line: line.pk)]
    wounds = sombra_reversal(list(sombra.values()), character.sombra_sheet, in_order)
    effects: list[Effect] = [*wounds.effects]
    misfits = [line for place, line in enumerate(sombra) if place in wounds.misfits]
    if rest := [line for line in lines if line not in sombra]:
        history = card_history(character)
        cards = reversal([history[line.pk] for line in rest], list(history.values()), character.sheet)
        effects += cards.effects
        misfits += [line for place, line in enumerate(rest) if place in cards.misfits]
    return effects, misfits


def _number_after(effect: Effect, sheet: Sheet) -> int | None:
    match effect:
        case PoolChange(ability):
            return sheet.points(ability)
        case RatingChange(ability):
            return sheet.pool(ability).rating
        case PushChange():
            return sheet.pushes
    return None
