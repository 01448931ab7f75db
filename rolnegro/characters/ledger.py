"""The only way in which a sheet changes. Call it inside an action, with characters read under its lock."""

from collections.abc import Iterable, Mapping

from django.db.models import TextChoices

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import BLIND, Address, addressing
from rolnegro.characters.models import Character, Effect, LedgerLine, Reach, StoredSheet
from rolnegro.characters.sheet_kinds import AnySheetKind, kind_of
from rolnegro.characters.sheets import mark_the_dead, save_column


class NoLongerFits(Exception):
    """An undo cannot simply reverse these `lines`, as the sheets have moved on. A correction would make `changes`."""

    def __init__(self, lines: list[LedgerLine], changes: Mapping[Character, list[Effect]]) -> None:
        super().__init__(lines)
        self.lines = lines
        self.changes = changes


def record(
    act: Act, character: Character, effects: Iterable[Effect], cause: TextChoices, reason: str = ""
) -> None:
    """Apply effects, each of which must fit its system's sheet, and write a line for each."""
    record_all(act, {character: effects}, cause, reason)


def record_all(
    act: Act, effects: Mapping[Character, Iterable[Effect]], cause: TextChoices, reason: str = ""
) -> None:
    applied = [_apply(act, character, own) for character, own in effects.items()]
    rows = [row for own, _lines in applied for row in own]
    lines = [line for _rows, own in applied for line in own]
    for line in lines:
        line.cause, line.reason = cause, reason
    LedgerLine.unfiltered.bulk_create(lines)
    save_column(rows, "stored")
    for row in rows:
        row.character.unfiltered_sheets[row.system] = row.stored
    mark_the_dead({row.character for row in rows})


def _apply(
    act: Act, character: Character, effects: Iterable[Effect]
) -> tuple[list[StoredSheet], list[LedgerLine]]:
    """The sheets that change and the lines that say how, all unsaved."""
    sheets: dict[AnySheetKind, object] = {}
    lines = []
    for effect in effects:
        kind = kind_of(effect)
        before = sheets[kind] if kind in sheets else kind.unfiltered(character)
        sheets[kind] = kind.applied(effect, before)
        act.afterwards.extend(kind.knock_ons(before, sheets[kind]))
        # Blind, since the action may be a player's: a medic must not read the truth off the ledger.
        address = BLIND if kind.is_secret(effect) else Address(Reach.NAMED, character.own_audience)
        line = LedgerLine(
            character=character,
            stored_effect=kind.effect_format.dump_with_code(effect),
            after=kind.number_after(effect, sheets[kind]),
            clock_only=kind.is_bookkeeping(effect),
            **addressing(act, address),
        )
        lines.append(line)
    rows = [
        StoredSheet(character=character, system=kind.system, stored=kind.sheet_format.dump(sheet))
        for kind, sheet in sheets.items()
    ]
    return rows, lines


def reverse(act: Act, action_ids: Iterable[int], cause: TextChoices, reason: str, *, partly: bool) -> bool:
    """Take back these actions' lines, each as its rule system says.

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
        for kind in dict.fromkeys(line.kind for line in own):
            undoing = kind.undoing(character, [line for line in own if line.kind is kind])
            changes.setdefault(character, []).extend(undoing.effects)
            misfits += undoing.misfits
    if misfits and not partly:
        raise NoLongerFits(misfits, changes)
    record_all(act, changes, cause, reason)
    return not misfits
