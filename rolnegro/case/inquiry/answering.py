"""The GM answers an inquiry: with a clue, in words, or by saying that there is nothing."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.case.inquiry.inquiries import Inquiry, first_part
from rolnegro.characters.models import Reach
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Prompt, Voice
from rolnegro.scenes.posts.posting import Words, add_post, post_privately
from rolnegro.scenes.prompts.rows import close_prompts, open_prompt

AnyInquiry = type[Inquiry[Any]]


@dataclass(frozen=True)
class FoundNothing:
    code: ClassVar[str] = "found_nothing"
    name: str


@action("inquiry.give", gm_only=True)
def give_clue(act: Act, kind: AnyInquiry, prompt_key: str, entry_key: str, words: Words) -> str:
    """If more is held, the GM is asked again, and this time the player is not shown that."""
    inquiry = kind.of(take_up(act, kind, prompt_key))
    lead = inquiry.leads().filter(entry__key=entry_key).first()
    if lead is None:
        raise Refused(_("What you chose is no longer on offer. Choose again."))
    post = inquiry.give(act, first_part(lead), words)
    inquiry.follow(act)
    return post.key


@action("inquiry.answer", gm_only=True)
def answer(act: Act, kind: AnyInquiry, prompt_key: str, words: Words, *, nothing: bool) -> str:
    """To say `nothing` to a question that the player never saw only closes it."""
    prompt = take_up(act, kind, prompt_key)
    inquiry = kind.of(prompt)
    notice = FoundNothing(inquiry.character.name) if nothing and prompt.reach != Reach.BLIND else None
    return tell(act, inquiry, words, notice)


def take_up(act: Act, kind: AnyInquiry, prompt_key: str) -> Prompt:
    prompt = open_prompt(act, prompt_key, kind.stored.kind)
    close_prompts(act, [prompt])
    return prompt


def tell(act: Act, inquiry: Inquiry[Any], words: Words, notice: FoundNothing | None = None) -> str:
    """Posts the GM's words, if there are any, for those who read the inquiry. Gives the post's key."""
    scene = inquiry.post.scene
    if words or notice:
        return add_post(act, scene, Voice.DIRECTOR, words, inquiry.address(act), notice).key
    return post_privately(act, scene, Voice.DIRECTOR, words, inquiry.address(act))
