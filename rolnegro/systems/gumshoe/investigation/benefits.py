"""The GM offers a benefit, and the player buys it with a Push."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.case.inquiry.answering import take_up, tell
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.scenes.prompts.rows import close_prompts, find_open
from rolnegro.systems.gumshoe.ability_tests.actions.pushes import push
from rolnegro.systems.gumshoe.investigation.inquiry import OFFERS, AbilityInquiry, Use, still_to_buy


@action("benefit.offer", gm_only=True)
def offer_benefit(act: Act, prompt_key: str, entry_key: str, words: Words) -> str:
    inquiry = AbilityInquiry.of(take_up(act, AbilityInquiry, prompt_key))
    lead = next((one for one in inquiry.unoffered() if one.entry.key == entry_key), None)
    if lead is None:
        raise Refused(_("What you chose is no longer on offer. Choose again."))
    told = tell(act, inquiry, words)
    inquiry.offer(act, lead)
    inquiry.follow(act)
    return told


@action("benefit.buy")
def buy_benefit(act: Act, prompt_key: str) -> str:
    """The Push is spent only in the action that delivers what it buys."""
    prompt, character = find_open(act, prompt_key, OFFERS.kind)
    if (part := still_to_buy(act.campaign, prompt)) is None:
        raise Refused(_("There is no longer anything to buy, so no Push was spent."))
    close_prompts(act, [prompt])
    ability = OFFERS.of(prompt).ability
    inquiry = AbilityInquiry(Post.unfiltered.get(key=prompt.topic), character, Use(ability))
    inquiry.require_present()
    push(act, inquiry.post.scene, character, SILENCE, ability, inquiry.address(act))
    return inquiry.give(act, part, paid_by=act.action).key
