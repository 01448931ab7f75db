"""The Sistema Sombra roll that a post in character can carry."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import Address
from rolnegro.characters.models import Character, Reach
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import Access
from rolnegro.scenes.asides import in_confidence
from rolnegro.scenes.models import Post, Voice
from rolnegro.scenes.posting import SILENCE, Words, add_post
from rolnegro.systems.sombra.rolls import contests
from rolnegro.systems.sombra.rolls.notices import Deed
from rolnegro.systems.sombra.rolls.rolling import Effort, can_roll, throw_for
from rolnegro.systems.sombra.system import require_sombra


@dataclass(frozen=True)
class AttachedRoll:
    """`opponents` maps characters' keys to the traits that they roll.

    With `at_once`, a GM's post also rolls for every opponent whose roll the GM would owe.
    """

    effort: Effort
    reason: str = ""
    hidden: bool = False
    opponents: Mapping[str, str] = field(default_factory=dict)
    at_once: bool = False


def post_with_roll(
    act: Act, seat: Access, speaker: Character | Voice, words: Words, address: Address, roll: AttachedRoll
) -> Post:
    """A hidden roll is a post of its own, so the words, if there are any, bear no trace of it."""
    require_sombra(act.campaign)
    if seat.scene.out_of_character:
        raise Refused(_("Only a post in character can carry a roll."))
    opponents = contests.find_opponents(seat, speaker, roll.opponents)
    if not roll.hidden:
        contests.require_in_audience(opponents, address)

    thrown = throw_for(act, speaker, roll.effort)
    if roll.hidden:
        if words:
            add_post(act, seat.scene, speaker, words, address)
        # What the GM writes for the GM alone stays so, whoever it is spoken as.
        words, address = SILENCE, address if address.reach is Reach.GM else in_confidence(speaker)
    unmet = contests.unmet_among(opponents, seat, address)
    deed = Deed(roll.reason, tuple(one.name for one in opponents if one not in unmet))
    post = thrown.post(act, seat.scene, deed, words, address)

    challenger = speaker.name if isinstance(speaker, Character) else ""
    contest = contests.Contest(challenger, roll.reason, thrown.rolled.check, roll.hidden)
    prompts = contests.challenge(act, post, contest, opponents, unmet)
    if roll.at_once and seat.reader.is_gm:
        for prompt, (opponent, trait) in zip(prompts, opponents.items(), strict=True):
            if (roll.hidden or not opponent.player_id) and can_roll(opponent, seat.reader):
                contests.reply(act, prompt, Effort(trait))
    return post
