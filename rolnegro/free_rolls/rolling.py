"""Rolling a post's free dice, and telling each reader what they may know of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import BLIND, EVERYONE, GM_ALONE, address_of
from rolnegro.dice import Difficulty, Expression, Roll
from rolnegro.dice.odds import odds_of
from rolnegro.dice.pools import Pool
from rolnegro.free_rolls.notices import FreeRolled, Secrecy, Sums
from rolnegro.scenes.kept_dice import RollDice, record_rolls
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.additions import Addition, Writing
from rolnegro.scenes.posts.asides import set_aside


@dataclass(frozen=True)
class FreeRoll:
    """A roll that is already parsed, so nothing can be refused once dice fall. `each_die` counts successes."""

    expression: Expression
    reason: str = ""
    secrecy: Secrecy = Secrecy.OPEN
    difficulty: Difficulty | None = None
    each_die: bool = False

    def chance(self, steps: int) -> Fraction | None:
        """Of meeting the difficulty, or of at least one success. None if that takes more than `steps` to work out."""
        if self.difficulty is None:
            return None
        odds = odds_of(self.expression, self.difficulty if self.each_die else None, steps)
        return odds.chance(bool if self.each_die else self.difficulty.is_met) if odds else None


@dataclass(frozen=True)
class FreeRolls(Addition):
    """The rolls that share one post."""

    rolls: Sequence[FreeRoll]
    hidden: bool = False

    def write(self, writing: Writing) -> Post:
        post = writing.post()
        for place, roll in enumerate(self.rolls):
            _roll_and_tell(writing.act, post, place, roll)
        return post


def by_secrecy(rolls: Sequence[FreeRoll]) -> list[FreeRolls]:
    """Splits rolls by post: the open ones go with the words, and hidden and blind ones share another."""
    shown = FreeRolls([roll for roll in rolls if roll.secrecy is Secrecy.OPEN])
    secret = FreeRolls([roll for roll in rolls if roll.secrecy is not Secrecy.OPEN], hidden=True)
    return [some for some in (shown, secret) if some.rolls]


def _roll_and_tell(act: Act, post: Post, place: int, roll: FreeRoll) -> None:
    dice = RollDice(act.dice)
    asked = FreeRolled(place, str(roll.expression), roll.reason, roll.secrecy, roll.difficulty)
    result = _result(asked, roll, dice)
    blind = roll.secrecy is Secrecy.BLIND
    if blind:
        accounts = [(asked, EVERYONE), (result, BLIND)]
    elif not (post.character and post.character.player_id) and (veiled := _without_sheet(result)) != result:
        accounts = [(veiled, EVERYONE), (result, GM_ALONE)]
    else:
        accounts = [(result, EVERYONE)]
    for account, readers in accounts:
        set_aside(act, post, account, readers)
    record_rolls(act, {f"free {place}": dice.faces}, post, BLIND if blind else address_of(post))


def _without_sheet(result: FreeRolled) -> FreeRolled:
    """What players are told of a roll by a GM's character. The total, less the dice, would give its numbers away."""
    if result.sums and result.sums.values:
        result = replace(result, sums=None)
    if result.difficulty and result.difficulty.name:
        result = replace(result, difficulty=None, against=result.difficulty.name)
    return result


def sums_of(expression: Expression, rolled: Roll) -> Sums:
    totals = (fallen.total for fallen in rolled.pools)

    def figure(number: int) -> str:
        return f"(−{-number})" if number < 0 else str(number)

    working = expression.written(lambda part: figure(next(totals) if isinstance(part, Pool) else part.number))
    values = tuple({value.name: value.number for value in expression.named}.items())
    return Sums(rolled.total, working, values)


def _result(asked: FreeRolled, roll: FreeRoll, dice: RollDice) -> FreeRolled:
    rolled = roll.expression.roll(dice)
    result = replace(asked, pools=rolled.pools, sums=sums_of(roll.expression, rolled))
    if roll.difficulty is None:
        return result
    if roll.each_die:
        return replace(result, successes=roll.difficulty.successes(rolled))
    return replace(result, met=roll.difficulty.is_met(rolled.total))
