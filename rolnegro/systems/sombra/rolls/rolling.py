"""A Sistema Sombra roll outside an encounter: who can make it, and who reads which part of it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import GM_ALONE, Address, Reader
from rolnegro.characters.living import require_alive
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.kept_dice import RollDice
from rolnegro.scenes.models import Post, Scene, Voice
from rolnegro.scenes.posts.asides import set_aside
from rolnegro.scenes.posts.posting import Words, add_post
from rolnegro.systems.sombra.rolls.notices import ActionRoll, Purpose, RollNumbers
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from sombra import modifiers
from sombra.modifiers import Attempt, Rolled
from sombra.sheets import Condition
from sombra.tables import Location

BARE_TARGET = ""
"""The trait of a roll that comes from no sheet."""


@dataclass(frozen=True)
class Effort:
    """What somebody chooses before the dice. `arms` and `moving` say which wounded limbs it involves."""

    trait: str
    grades: int = 0
    arms: tuple[Location, ...] = ()
    moving: bool = False
    bare_target: int | None = None


def is_down(character: Character, reader: Reader) -> bool:
    return (
        character.is_dead
        or unfiltered_sheet(character).condition(sombra_rules(reader.campaign)) is not Condition.UP
    )


def can_roll(character: Character, reader: Reader) -> bool:
    """Whether the character has a sheet to roll from, and is conscious."""
    return not unfiltered_sheet(character).is_blank and not is_down(character, reader)


def attempt_by(reader: Reader, speaker: Character | Voice, effort: Effort) -> Attempt:
    """The roll that would be made, or a refusal. The odds shown and the dice rolled both come from here."""
    rules = sombra_rules(reader.campaign)
    difficulty = (modifiers.grades(effort.grades),) if effort.grades else ()
    if isinstance(speaker, Character) and is_down(speaker, reader):
        require_alive(speaker)
        raise Refused(_("%(name)s is not conscious, and cannot roll.") % {"name": speaker.name})
    if effort.trait == BARE_TARGET:
        if not reader.is_gm:
            raise Refused(_("Only the GM can roll against a bare target."))
        if effort.bare_target is None:
            raise Refused(_("Give the number to roll against."), field="target")
        return Attempt(BARE_TARGET, effort.bare_target, difficulty, rules.sure_extremes)
    if not isinstance(speaker, Character) or unfiltered_sheet(speaker).is_blank:
        raise Refused(_("A skill or an attribute needs a character with a Sistema Sombra sheet."))
    sheet = unfiltered_sheet(speaker).as_believed()
    return modifiers.attempt(sheet, effort.trait, rules, difficulty, arms=effort.arms, moving=effort.moving)


@dataclass(frozen=True)
class UnpostedRoll:
    """Dice that have fallen, and are yet to be posted."""

    speaker: Character | Voice
    rolled: Rolled
    throw: RollDice

    def post(self, act: Act, scene: Scene, purpose: Purpose, words: Words, address: Address) -> Post:
        """Post the roll. The Director's numbers, and those of the GM's characters, are set aside for the GM."""
        secret = not (isinstance(self.speaker, Character) and self.speaker.player_id)
        check = self.rolled.check
        dice = check.shadow, check.high, check.low
        notice = ActionRoll(purpose, dice, check.outcome, None if secret else self.rolled)
        post = add_post(act, scene, self.speaker, words, address, notice)
        self.throw.record(act, post, f"sombra {purpose.code}")
        if secret:
            set_aside(act, post, RollNumbers(self.rolled), GM_ALONE)
        return post


def roll_for(act: Act, speaker: Character | Voice, effort: Effort) -> UnpostedRoll:
    attempt, throw = attempt_by(Reader(act.actor), speaker, effort), RollDice(act.dice)
    return UnpostedRoll(speaker, attempt.roll(throw), throw)
