"""A core clue starts a new interval. The GM is offered it, since playing it can set off any card."""

from dataclasses import dataclass

from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act, Submission
from rolnegro.case.models import Delivery
from rolnegro.characters.audiences import BLIND
from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.scenes.prompts.rows import close_prompts
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import uses_gumshoe


@dataclass(frozen=True)
class CoreClue:
    name: str


TERMS = PromptTerms("interval", CoreClue)


def offer_interval(act: Act, delivery: Delivery) -> None:
    """Offers it the first time that a core entry's first part is delivered. Which entries are core is a secret."""
    if delivery.sharer_id or not (uses_gumshoe(act.campaign) and delivery.entry.is_core):
        return
    if list(Delivery.unfiltered.filter(entry=delivery.entry, parts__position=0)[:2]) != [delivery]:
        return
    if not any(sheet_of(one).hand for one in living(Character.objects.filter(campaign=act.campaign))):
        return  # An interval only moves cards on.
    scene, was_closed = delivery.post.scene, delivery.post.scene.closed
    TERMS.ask(act, delivery.post, [None], CoreClue(delivery.entry.name), BLIND)
    if was_closed:  # A prompt reopens its scene, which would tell.
        scene.closed = True
        scene.save(update_fields=["closed"])


def interval_began(act: Act) -> None:
    """Each interval settles one offer, the oldest."""
    waiting = Prompt.unfiltered.filter(scene__campaign=act.campaign, kind=TERMS.kind, closed_by=None)
    close_prompts(act, waiting.order_by("pk")[:1])


def _is_taken_back(_campaign: Campaign, prompt: Prompt) -> bool:
    return not Delivery.unfiltered.filter(post__key=prompt.topic).exists()


class IntervalAnswer(Answer):
    """It only declines. To accept is a link, to the page that previews the interval."""

    @property
    def clue(self) -> str:
        return TERMS.of(self.prompt).name

    def send(self, submission: Submission) -> str:
        return waive(submission, self.prompt)


INTERVAL_PROMPT = PromptKind(
    TERMS.kind,
    IntervalAnswer,
    pgettext_lazy("what is owed", "start a new interval"),
    "systems/gumshoe/moving_on",
    "clues#core",
    terms=TERMS,
    is_needless=_is_taken_back,
    comes_last=True,
)
