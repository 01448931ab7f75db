"""Making a field's roll in a scene: who can, who reads which part of it, and what it finds."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import GM_ALONE, Address
from rolnegro.characters.living import require_alive
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.dice.errors import Fault
from rolnegro.free_rolls.notices import FreeRolled, Secrecy
from rolnegro.free_rolls.rolling import sums_of
from rolnegro.scenes.kept_dice import RollDice
from rolnegro.scenes.models import Post, Scene, Voice
from rolnegro.scenes.posts.additions import Addition, Writing
from rolnegro.scenes.posts.asides import set_aside
from rolnegro.scenes.posts.posting import Words, add_post
from rolnegro.systems.free.rolls.clues import look_for_clues
from rolnegro.systems.free.rolls.notices import FieldRolled, Figures, Threshold
from rolnegro.systems.free.rolls.wording import word_unreadable
from rolnegro.systems.free.rules.attempts import Adjustments, Attempt, UnreadableRoll, attempt
from rolnegro.systems.free.rules.field_rolls import Band
from rolnegro.systems.free.rules.templates import Field
from rolnegro.systems.free.rules.values import named_numbers
from rolnegro.systems.free.sheets.kind import FREE_SHEET
from rolnegro.systems.free.system import require_free, template_of


def rolled_field(campaign: Campaign, key: str) -> Field:
    field = template_of(campaign).field(key)
    if field is None or field.roll is None:
        raise Refused(_("What you chose is no longer on offer. Choose again."))
    return field


def numbers_of(campaign: Campaign, roller: Character) -> dict[str, int]:
    """For the rules, or for a reader who controls the character. A roll that is owed outlives the system's use."""
    return named_numbers(template_of(campaign), FREE_SHEET.unfiltered(roller))


def attempt_by(campaign: Campaign, roller: Character, field: Field, chosen: Adjustments) -> Attempt:
    """The roll that would be made, or a refusal."""
    require_alive(roller)
    try:
        return attempt(field, numbers_of(campaign, roller), chosen)
    except UnreadableRoll as unreadable:
        names = {"name": roller.name, "roll": field.name}
        if unreadable.error.code is Fault.NO_DICE:
            raise Refused(_("%(name)s has no dice left to roll for %(roll)s.") % names) from None
        why = word_unreadable(unreadable.error, unreadable.typed)
        raise Refused(_("%(name)s cannot roll %(roll)s. %(why)s") % (names | {"why": why})) from None


def roll_and_post(
    act: Act,
    scene: Scene,
    roller: Character,
    tried: Attempt,
    words: Words,
    address: Address,
    reason: str = "",
) -> tuple[Post, Band | None]:
    """The numbers of a GM's character are set aside for the GM."""
    dice = RollDice(act.dice)
    rolled = tried.expression.roll(dice)
    band = tried.band(tried.result(rolled))
    sums = sums_of(tried.expression, rolled)
    successes = tried.result(rolled) if tried.each_die else None
    told = FreeRolled(
        0,
        str(tried.expression),
        reason,
        Secrecy.OPEN,
        tried.each_die,
        rolled.pools,
        sums,
        successes=successes,
    )
    thresholds = tuple(
        Threshold(one.name, one.comparison, number)
        for one, number in zip(tried.roll.bands, tried.thresholds, strict=False)
    )
    figures = Figures(told, tried.value, tried.modifier, tried.target, thresholds)
    veiled = Figures(replace(told, difficulty=None, sums=None if sums.values else sums))
    shown = figures if roller.player_id else veiled
    notice = FieldRolled(tried.field.key, tried.field.name, band.name if band else "", shown)
    post = add_post(act, scene, roller, words, address, notice)
    dice.record(act, post, FieldRolled.code)
    if not roller.player_id:
        set_aside(act, post, figures, GM_ALONE)
    return post, band


@dataclass(frozen=True)
class AttachedRoll(Addition):
    """The roll of the field with this `key`, made with a post."""

    takes_the_writer = True

    key: str
    chosen: Adjustments
    reason: str = ""
    hidden: bool = False

    def write(self, writing: Writing) -> Post:
        act, scene, roller = writing.act, writing.access.scene, writing.speaker
        require_free(act.campaign)
        if scene.out_of_character or isinstance(roller, Voice):
            raise Refused(_("Only a post in character can carry a roll."))
        field = rolled_field(act.campaign, self.key)
        tried = attempt_by(act.campaign, roller, field, self.chosen)
        post, band = roll_and_post(act, scene, roller, tried, writing.words, writing.address, self.reason)
        look_for_clues(act, post, roller, tried, band, numbers=numbers_of(act.campaign, roller))
        return post
