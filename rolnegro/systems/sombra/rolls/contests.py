"""Opposed rolls by post. The first roll opens a prompt for each opponent, and the last answer ranks them all."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from operator import attrgetter

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import BLIND, GM_ALONE, Address, Reader, address_of
from rolnegro.characters.living import require_alive
from rolnegro.characters.models import Character, Reach
from rolnegro.common.refusals import Refused
from rolnegro.scenes import met_characters
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post, Prompt, Scene, Voice
from rolnegro.scenes.posts.posting import SILENCE, Words, add_post
from rolnegro.scenes.prompts.rows import close_prompts
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.systems.sombra.rolls.notices import OpposingRoll, Placing, Ranking
from rolnegro.systems.sombra.rolls.rolling import Effort, can_roll, roll_for
from rolnegro.systems.sombra.system import sombra_rules
from sombra.rolls import Check, places


@dataclass(frozen=True)
class Contest:
    """The roll that opens a contest. Its `challenger` is a name, or "" for the Director."""

    challenger: str
    reason: str
    check: Check
    hidden: bool


@dataclass(frozen=True)
class OpponentTerms:
    """One opponent's part in a contest. `opponent` is their key, and `check` their roll once it is made.

    One who is `unmet` takes part for the GM alone: to the players, the contest goes on as if they were not in it.
    """

    contest: Contest
    opponent: str
    trait: str
    check: Check | None = None
    unmet: bool = False

    @property
    def is_secret(self) -> bool:
        """Whether the GM rolls for the opponent, and nobody else reads that roll."""
        return self.contest.hidden or self.unmet


TERMS = PromptTerms("oppose", OpponentTerms)


def opponent_of(prompt: Prompt) -> Character:
    return Character.objects.get(campaign=prompt.scene.campaign_id, key=TERMS.of(prompt).opponent)


def may_step_out(act: Act, prompt: Prompt) -> bool:
    return not can_roll(opponent_of(prompt), Reader(act.actor))


def find_opponents(
    access: Access, speaker: Character | Voice, wanted: Mapping[str, str]
) -> dict[Character, str]:
    """The opponents, each with the trait that they roll. Whether they are able to is secret, and not checked."""
    found = {
        one: wanted[one.key] for one in met_characters.at_hand(access) if one.key in wanted and one != speaker
    }
    if len(found) < len(wanted):
        raise Refused(_("An opponent must be somebody else who is in this scene."), field="opponents")
    for opponent, trait in found.items():
        require_alive(opponent)
        sombra_rules(access.reader.campaign).trait(trait)
    return found


def unmet_among(opponents: Iterable[Character], access: Access, address: Address) -> set[Character]:
    """The opponents whom a post with this address must not name."""
    return set() if address.reach is Reach.GM else met_characters.unmet(access, opponents)


def require_in_audience(opponents: Mapping[Character, str], address: Address) -> None:
    """No player is asked to answer a post that they cannot read."""
    if address.reach is Reach.EVERYONE:
        return
    readers = set(address.audience.grants.values_list("character", flat=True)) if address.audience else set()
    for opponent in opponents:
        if opponent.player_id and opponent.pk not in readers:
            message = _("%(name)s could not read this post. Add them to its recipients, or hide the roll.")
            raise Refused(message % {"name": opponent.name}, field="opponents")


def challenge(
    act: Act, post: Post, contest: Contest, opponents: Mapping[Character, str], unmet: Collection[Character]
) -> list[Prompt]:
    """Ask the opponents, before the first roll's audience. If it is hidden the GM answers, so none finds out."""
    prompts = []
    for opponent, trait in opponents.items():
        terms = OpponentTerms(contest, opponent.key, trait, unmet=opponent in unmet)
        address = GM_ALONE if terms.unmet else address_of(post)
        prompts += TERMS.ask(act, post, [None if terms.is_secret else opponent], terms, address)
    return prompts


def reply(act: Act, prompt: Prompt, effort: Effort, words: Words = SILENCE) -> Post:
    """Roll for an opponent. If the contest is hidden only the GM reads it, or the opponent would find out."""
    terms = TERMS.of(prompt)
    contest = terms.contest
    unposted = roll_for(act, opponent_of(prompt), effort)
    address = GM_ALONE if terms.is_secret else address_of(prompt)
    post = unposted.post(act, prompt.scene, OpposingRoll(contest.challenger, contest.reason), words, address)
    TERMS.rewrite(prompt, replace(terms, check=unposted.rolled.check))
    close(act, prompt)
    return post


def close(act: Act, prompt: Prompt) -> None:
    """Close a prompt, and rank if it was the last. Waiting for the unmet would betray them, so the GM gets another."""
    close_prompts(act, [prompt])
    everyone = list(Prompt.unfiltered.filter(topic=prompt.topic, kind=TERMS.kind).order_by("pk"))
    known = [one for one in everyone if not TERMS.of(one).unmet]
    if prompt in known:
        _rank_if_done(act, prompt.scene, known, address_of(prompt))
    if known != everyone:
        # Blind, since the last to roll, who is the author of this post, may be a player.
        _rank_if_done(act, prompt.scene, everyone, BLIND)


def _rank_if_done(act: Act, scene: Scene, prompts: list[Prompt], address: Address) -> None:
    if not any(one.is_open for one in prompts):
        add_post(act, scene, Voice.RULES, SILENCE, address, _ranking(act, [TERMS.of(one) for one in prompts]))


def _ranking(act: Act, parts: list[OpponentTerms]) -> Ranking:
    contest = parts[0].contest
    known = act.campaign.characters.filter(key__in=[part.opponent for part in parts])
    names = dict(known.values_list("key", "name"))
    rolls = [(contest.challenger, contest.check)]
    rolls += [(names[part.opponent], part.check) for part in parts if part.check]
    order = places([check for _name, check in rolls], modified_sums=sombra_rules(act.campaign).modified_sums)
    placings = [
        Placing(place, name, None if contest.hidden else check.outcome)
        for place, (name, check) in zip(order, rolls, strict=True)
    ]
    absent = tuple(names[part.opponent] for part in parts if part.check is None)
    return Ranking(contest.reason, tuple(sorted(placings, key=attrgetter("place"))), absent)
