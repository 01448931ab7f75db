"""Dice of any kind, in any post."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import BLIND, EVERYONE, GM_ALONE, Address, address_of
from rolnegro.characters.models import Character, Reach
from rolnegro.dice import Difficulty, Expression
from rolnegro.dice.pools import Pool
from rolnegro.free_rolls.notices import FreeRolled, Secrecy, Sums
from rolnegro.scenes.access import Access
from rolnegro.scenes.asides import in_confidence, set_aside
from rolnegro.scenes.kept_dice import Throw, record_rolls
from rolnegro.scenes.models import Post, Voice
from rolnegro.scenes.posting import SILENCE, Words, add_post
from rolnegro.systems.sombra.rolls.attached_rolls import AttachedRoll, post_with_roll


@dataclass(frozen=True)
class FreeRoll:
    """Already read, so nothing about it can be refused once dice fall. `each_die` counts successes."""

    expression: Expression
    reason: str = ""
    secrecy: Secrecy = Secrecy.OPEN
    difficulty: Difficulty | None = None
    each_die: bool = False


def post_with_dice(
    act: Act,
    seat: Access,
    speaker: Character | Voice,
    words: Words,
    address: Address,
    rolls: Sequence[FreeRoll],
    sombra: AttachedRoll | None = None,
) -> Post:
    """Hidden and blind rolls share a post of their own, so the words bear no trace of them."""
    shown = [roll for roll in rolls if roll.secrecy is Secrecy.OPEN]
    secret = [roll for roll in rolls if roll.secrecy is not Secrecy.OPEN]
    posts = []
    if sombra and not sombra.hidden:
        posts.append(post_with_roll(act, seat, speaker, words, address, sombra))
    elif words or shown:
        posts.append(add_post(act, seat.scene, speaker, words, address))
    if sombra and sombra.hidden:
        posts.append(post_with_roll(act, seat, speaker, SILENCE, address, sombra))
    for place, roll in enumerate(shown):
        _throw(act, posts[0], place, roll)
    if secret:
        # What the GM writes for the GM alone stays so, whoever it is spoken as.
        confided = address if address.reach is Reach.GM else in_confidence(speaker)
        posts.append(add_post(act, seat.scene, speaker, SILENCE, confided))
    for place, roll in enumerate(secret):
        _throw(act, posts[-1], place, roll)
    return posts[0]


def _throw(act: Act, post: Post, place: int, roll: FreeRoll) -> None:
    throw = Throw(act.dice)
    asked = FreeRolled(place, str(roll.expression), roll.reason, roll.secrecy, roll.difficulty)
    result = _result(asked, roll, throw)
    blind = roll.secrecy is Secrecy.BLIND
    if blind:
        accounts = [(asked, EVERYONE), (result, BLIND)]
    elif roll.expression.named and not (post.character and post.character.player_id):
        # The total, less the dice, would give away the numbers of a GM's character.
        accounts = [(replace(result, sums=None), EVERYONE), (result, GM_ALONE)]
    else:
        accounts = [(result, EVERYONE)]
    for account, readers in accounts:
        set_aside(act, post, account, readers)
    record_rolls(act, {f"free {place}": throw.faces}, post, BLIND if blind else address_of(post))


def _result(asked: FreeRolled, roll: FreeRoll, throw: Throw) -> FreeRolled:
    rolled = roll.expression.roll(throw)
    totals = (fallen.total for fallen in rolled.pools)

    def figure(number: int) -> str:
        return f"(−{-number})" if number < 0 else str(number)

    working = roll.expression.written(
        lambda part: figure(next(totals) if isinstance(part, Pool) else part.number)
    )
    values = tuple({value.name: value.number for value in roll.expression.named}.items())
    result = replace(asked, pools=rolled.pools, sums=Sums(rolled.total, working, values))
    if roll.difficulty is None:
        return result
    if roll.each_die:
        return replace(result, successes=roll.difficulty.successes(rolled))
    return replace(result, met=roll.difficulty.is_met(rolled.total))
