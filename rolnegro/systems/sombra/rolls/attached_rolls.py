"""The Sistema Sombra roll that a post in character can carry."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.additions import Addition, Writing
from rolnegro.systems.sombra.rolls import contests
from rolnegro.systems.sombra.rolls.clues import look_for_clues
from rolnegro.systems.sombra.rolls.notices import OwnRoll
from rolnegro.systems.sombra.rolls.rolling import Effort, can_roll, roll_for
from rolnegro.systems.sombra.system import require_sombra


@dataclass(frozen=True)
class AttachedRoll(Addition):
    """A roll made with a post. `opponents` maps characters' keys to the traits that they roll.

    With `at_once`, a GM's post also rolls for every opponent whose roll the GM would owe.
    """

    takes_the_writer = True

    effort: Effort
    reason: str = ""
    hidden: bool = False
    opponents: Mapping[str, str] = field(default_factory=dict)
    at_once: bool = False

    def write(self, writing: Writing) -> Post:
        act, access, speaker, address = writing.act, writing.access, writing.speaker, writing.address
        require_sombra(act.campaign)
        if access.scene.out_of_character:
            raise Refused(_("Only a post in character can carry a roll."))
        opponents = contests.find_opponents(access, speaker, self.opponents)
        if not self.hidden:
            contests.require_in_audience(opponents, address)

        unposted = roll_for(act, speaker, self.effort)
        unmet = contests.unmet_among(opponents, access, address)
        purpose = OwnRoll(self.reason, tuple(one.name for one in opponents if one not in unmet))
        post = unposted.post(act, access.scene, purpose, writing.words, address)
        if not opponents:
            outcome = unposted.rolled.check.outcome
            look_for_clues(act, post, speaker, self.effort.trait, outcome, own=self.effort)

        challenger = speaker.name if isinstance(speaker, Character) else ""
        contest = contests.Contest(challenger, self.reason, unposted.rolled.check, self.hidden)
        prompts = contests.challenge(act, post, contest, opponents, unmet)
        if self.at_once and access.reader.is_gm:
            for prompt, (opponent, trait) in zip(prompts, opponents.items(), strict=True):
                if (self.hidden or not opponent.player_id) and can_roll(opponent, access.reader):
                    contests.reply(act, prompt, Effort(trait))
        return post
