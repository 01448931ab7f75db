"""Setting up piggybacking or cooperation, and a partner's answer. The leader's roll is an ordinary answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.http import Http404
from django.utils.translation import gettext as _

from combat.ability_tests import AbilityTest
from combat.joint_tests import FARE, Joint, check_offer
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.characters.living import require_alive
from rolnegro.scenes.access import access_to_act_in
from rolnegro.scenes.posts.posting import SILENCE, Words, add_post
from rolnegro.scenes.prompts.rows import find_asked, find_open
from rolnegro.systems.gumshoe.ability_tests.asking import AbilityTestTerms, ask, find_askable
from rolnegro.systems.gumshoe.ability_tests.notices import Offered
from rolnegro.systems.gumshoe.ability_tests.partners import OFFER, PartnerOffer, candidates
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


@dataclass(frozen=True)
class Team:
    """Who takes a joint test, and how. `leader` and `partners` are characters' keys."""

    joint: Joint
    leader: str
    partners: Sequence[str]


@action("test.team_up")
def team_up(
    act: Act, scene_key: str, team: Team, test: AbilityTest, words: Words = SILENCE, *, hidden: bool = False
) -> str:
    """Sets up a joint test. Followers whom the GM names are in already; anyone else pays nothing until they say so."""
    access, by_gm = access_to_act_in(Reader(act.actor), scene_key), act.actor.is_gm
    if hidden and not by_gm:
        raise Http404
    [leader] = find_askable(access, [team.leader])
    refusal = _("Tick somebody in this scene other than the leader.")
    partners = find_asked(candidates(access), set(team.partners) - {leader.key}, refusal, "partners")
    terms = AbilityTestTerms(test, hidden, joint=team.joint, voluntary=not by_gm)
    post = ask(act, access.scene, [leader], terms, words, partners)
    enrolled = by_gm and team.joint is Joint.PIGGYBACK
    offer = PartnerOffer(team.joint, leader.name, test.ability, FARE if enrolled else 0)
    OFFER.ask(act, post, partners, offer, answered=enrolled)
    return post.key


@action("test.offer")
def make_offer(act: Act, prompt_key: str, points: int, words: Words = SILENCE) -> str:
    """A partner offers points. The offer can be changed until the leader rolls, and nothing is paid before then."""
    prompt, partner = find_open(act, prompt_key, OFFER.kind)
    if points:
        require_alive(partner)
    offer = OFFER.of(prompt)
    check_offer(offer.joint, points, sheet_of(partner), offer.ability, gumshoe_rules(act.campaign).house)
    prompt.terms, prompt.answered = OFFER.dump(replace(offer, points=points)), True
    prompt.save(update_fields=["terms", "answered"])
    offered = Offered(partner.name, offer.leader, offer.joint, offer.ability, points)
    return add_post(act, prompt.scene, partner, words, notice=offered).key
