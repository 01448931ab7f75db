"""The chance that a turn takes its fighter out of play, found by having the engine play it."""

from dataclasses import replace

from combat import death_risk
from combat.abilities import FIGHTING
from combat.ability_tests import AbilityTest
from combat.death_risk import Danger
from combat.effects import applied
from combat.fight import commands as c
from combat.fight import engine
from combat.fight.state import Fight, Phase
from combat.hands.pad import Dice
from combat.sheets import Fate, Sheet


def of_roll(fight: Fight, who: str, sheet: Sheet, spend: int) -> Danger:
    """The danger of a roll. A Toll that can be paid is paid, and a death counts though a reward may cancel it."""
    if death_risk.is_harmless(fight.foe.stakes, sheet, fight.settings.house):
        return Danger()
    in_any_order = replace(fight, settings=replace(fight.settings, strict_order=False))
    before = [c.Spend(who, spend)] if fight.phase is Phase.SPENDS else []
    return _of_commands(in_any_order, who, sheet, *before, c.Roll(who))


def of_refusing(fight: Fight, who: str, sheet: Sheet) -> Danger:
    """The danger of taking the Minor card in place of the Toll."""
    return _of_commands(fight, who, sheet, c.SettleToll(who, None))


def could_be_final(fight: Fight, sheet: Sheet) -> bool:
    """Whether a turn could be final at any difficulty. It serves the vote, while the foe's numbers are secret."""
    turn = AbilityTest(FIGHTING, stakes=fight.foe.stakes, situations=fight.situations)
    return death_risk.could_be_final(turn, sheet, fight.settings.house)


def _of_commands(fight: Fight, who: str, sheet: Sheet, *commands: c.Command) -> Danger:
    """The danger of these commands. Other fighters get blank sheets: theirs are private, and change nothing here."""

    def trial(dice: Dice) -> Fate | None:
        state, own = fight, sheet
        for command in commands:
            if isinstance(command, c.Roll) and state.phase is Phase.SPENDS:
                state, own = _played(state, who, own, c.ClosePhase(), dice)
            state, own = _played(state, who, own, command, dice)
        return own.fate if own.fate is not sheet.fate else None

    return death_risk.danger_of(trial)


def _played(fight: Fight, who: str, sheet: Sheet, command: c.Command, dice: Dice) -> tuple[Fight, Sheet]:
    step = engine.step(fight, command, {one.key: Sheet() for one in fight.fighters} | {who: sheet}, dice)
    for key, effect in step.effects:
        if key == who:
            sheet = applied(effect, sheet)
    return step.state, sheet
