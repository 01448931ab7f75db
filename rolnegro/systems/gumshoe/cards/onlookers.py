"""The cards of everyone else in a scene answer a test or a Push. Any d6 is left owed to its holder."""

from collections.abc import Callable, Collection
from dataclasses import replace

from combat.ability_tests import Attempt
from combat.hands.playing import Play
from rolnegro.campaigns.write_path import Act
from rolnegro.characters import ledger
from rolnegro.characters.audiences import BLIND
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.asides import in_confidence, set_aside
from rolnegro.scenes.queries import whole_cast
from rolnegro.systems.gumshoe.cards.notices import CardsPlayedAside
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


def show_test(act: Act, post: Post, taker: Character, rolled: Attempt, *, hidden: bool) -> None:
    """Against a hidden difficulty, onlookers know only whether the test was passed."""
    margin = (0 if rolled.success else -1) if hidden else rolled.margin
    _show(act, post, taker, lambda play: play.see_test(rolled.ability, margin))


def show_push(act: Act, post: Post, payer: Character, kinds: Collection[str]) -> None:
    _show(act, post, payer, lambda play: play.see_push(kinds))


def _show(act: Act, post: Post, doer: Character, see: Callable[[Play], None]) -> None:
    def answer(act: Act) -> None:
        for onlooker in whole_cast(post.scene).exclude(pk=doer.pk):
            play = Play(sheet_of(onlooker), gumshoe_rules(act.campaign).house, None, new_key())
            see(play)
            if play.effects:
                ledger.record(act, onlooker, play.effects, GumshoeCause.CARD)
            if play.played:
                _tell(act, post, onlooker, CardsPlayedAside(onlooker.name, tuple(play.played)))

    # The action may yet change an onlooker's sheet, as an ally's help does.
    act.afterwards.append(answer)


def _tell(act: Act, post: Post, holder: Character, told: CardsPlayedAside) -> None:
    """Whoever writes an aside can read it, so this one is not written by whoever rolled."""
    if holder.player:
        set_aside(replace(act, actor=holder.player), post, told, in_confidence(holder))
    else:
        set_aside(act, post, told, BLIND)
