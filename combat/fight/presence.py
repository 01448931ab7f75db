"""Who fights, who stays out by choice, and whom the GM excuses."""

from combat import absence
from combat.abilities import FIGHTING
from combat.card_rules.consequences import Ban
from combat.effects import PoolChange
from combat.fight import voting
from combat.fight.events import AbsenceFixed, Excused, Recalled, StayedOut
from combat.fight.move import Move
from combat.fight.state import Fight, Fighter, Phase, Presence
from combat.hands import held_effects
from combat.refusals import Refusal
from combat.sheets import Fate, Named, Sheet

_BEFORE_THE_OUTCOME = (Phase.VOTE, Phase.SPENDS, Phase.TURNS)


def allows_withdrawing(fight: Fight) -> bool:
    """Whether a fighter may still withdraw: only until a face is known, even that of a roll that was undone."""
    return not (fight.turns or fight.undone)


def stay_out(move: Move, who: str) -> None:
    """A fighter chooses to stay out, and gets back any points that they had declared."""
    move.require(*_BEFORE_THE_OUTCOME)
    fighter = move.fight.fighter(who)
    if not allows_withdrawing(move.fight):
        raise Refusal("too_late_to_withdraw")
    if fighter.presence is Presence.EXCUSED:
        raise Refusal("not_fighting", name=fighter.name)
    _leave(move, fighter, Presence.ABSENT)
    move.tell(StayedOut(fighter.name))


def can_be_excused(fight: Fight, fighter: Fighter) -> bool:
    """Once someone has rolled the absences are fixed, so only a fighter who has yet to roll can be."""
    if fight.phase not in _BEFORE_THE_OUTCOME or fighter.presence is Presence.EXCUSED:
        return False
    return not fight.turns or fighter in fight.yet_to_roll


def excuse(move: Move, who: str, reason: str) -> None:
    """An excused absence costs nothing, to the group or to the character."""
    fighter = move.fight.fighter(who)
    if not can_be_excused(move.fight, fighter):
        raise Refusal("cannot_excuse", name=fighter.name)
    _leave(move, fighter, Presence.EXCUSED, reason)
    move.tell(Excused(fighter.name, reason))


def why_unable(fight: Fight, sheet: Sheet) -> str | None:
    """Why they cannot fight, if they cannot: the title of a card that stops them, or nothing for the fallen."""
    if sheet.fate is not Fate.IN_PLAY:
        return ""
    return held_effects.forbidding_card(sheet, Ban.TESTS, fight.settings.house, FIGHTING)


def check_able(move: Move, who: str) -> None:
    if move.sheets[who].fate is not Fate.IN_PLAY:
        raise Refusal("out_of_play")
    held_effects.check_allowed(move.sheets[who], Ban.TESTS, move.house, FIGHTING)


def excuse_the_unable(move: Move) -> None:
    """Someone whom a card stops, or who fell in another scene, must not hold the fight up or cost the group."""
    for fighter in move.fight.fighters:
        reason = why_unable(move.fight, move.sheets[fighter.key])
        if reason is not None and can_be_excused(move.fight, fighter):
            excuse(move, fighter.key, reason)


def can_be_recalled(fight: Fight, fighter: Fighter) -> bool:
    return fight.phase in (Phase.VOTE, Phase.SPENDS) and not fighter.fights


def recall(move: Move, who: str) -> None:
    """Until spends lock, the GM can bring back someone who is out of the fight."""
    fighter = move.fight.fighter(who)
    if not can_be_recalled(move.fight, fighter):
        raise Refusal("cannot_recall", name=fighter.name)
    check_able(move, who)
    move.update_fighter(who, presence=Presence.FIGHTING, excuse="")
    recount(move)
    move.tell(Recalled(fighter.name))


def recount(move: Move) -> None:
    if move.fight.phase is Phase.VOTE:
        voting.hand_on(move)
    if not move.fight.turns:
        absent = sum(fighter.presence is Presence.ABSENT for fighter in move.fight.fighters)
        move.update(absent=absent, toll=absence.toll(move.fight.foe.threat.toll, absent))


def charge_absences(move: Move) -> None:
    """At the first roll the absences are fixed, and those who spent too little make up the difference."""
    extras = []
    for fighter in move.fight.active:
        left = move.sheets[fighter.key].points(FIGHTING)
        if extra := absence.shortfall(fighter.spend or 0, move.fight.absent, left):
            move.affect(fighter.key, PoolChange(FIGHTING, -extra))
            move.update_fighter(fighter.key, extra=extra)
            extras.append(Named(fighter.name, extra))
    if move.fight.absent:
        move.tell(AbsenceFixed(move.fight.absent, move.fight.toll, tuple(extras)))


def _leave(move: Move, fighter: Fighter, presence: Presence, reason: str = "") -> None:
    move.affect(fighter.key, PoolChange(FIGHTING, (fighter.spend or 0) + fighter.extra))
    move.update_fighter(fighter.key, presence=presence, excuse=reason, spend=None, extra=0)
    recount(move)
