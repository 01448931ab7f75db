"""What a scene asks of one reader now, gathered for a page."""

from dataclasses import dataclass

from rolnegro.characters.audiences import Reader
from rolnegro.encounters import reader_view
from rolnegro.encounters.answers import answer_in
from rolnegro.encounters.forms import ProposalForm
from rolnegro.encounters.reader_view import Sight
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from rolnegro.scenes.queries import is_owed_by, open_prompts
from rolnegro.systems.gumshoe.cards.hands.display import Hand, hand_of
from rolnegro.systems.gumshoe.cards.hands.queries import holders


@dataclass(frozen=True)
class Situation:
    """`answers` has what must be done first, then what is invited, then what can still be changed."""

    answers: list[Answer]
    encounters: list[tuple[Sight, ProposalForm]]
    awaited_outside: list[Prompt]
    hands: list[Hand]
    has_only_the_dead: bool

    @property
    def is_busy(self) -> bool:
        return bool(
            self.answers or self.encounters or self.awaited_outside or any(one.owed for one in self.hands)
        )


def situation(seat: Access) -> Situation:
    prompts = open_prompts(seat)
    own = [prompt for prompt in prompts if is_owed_by(seat.reader, prompt)]
    shown = {
        sight.encounter.key: sight for sight in reader_view.current(seat, prompts, {one.topic for one in own})
    }
    # An invitation to narrate outlives its fight, which may lie outside the stretch that they can read.
    asked = {prompt for sight in shown.values() for prompt in sight.prompts}
    own = [prompt for prompt in own if prompt in asked or not PROMPT_KINDS[prompt.kind].in_encounter]
    own.sort(key=lambda prompt: (not prompt.is_awaited, not PROMPT_KINDS[prompt.kind].is_invitation))
    return Situation(
        answers=[
            answer_in(shown[prompt.topic], prompt)
            if prompt in asked
            else PROMPT_KINDS[prompt.kind].form(prompt, seat, None)
            for prompt in own
        ],
        encounters=[(sight, ProposalForm(sight, auto_id=f"{key}-%s")) for key, sight in shown.items()],
        awaited_outside=[prompt for prompt in prompts if prompt.is_awaited and prompt.topic not in shown],
        hands=[hand_of(holder, seat.reader.campaign) for holder in holders(seat)],
        has_only_the_dead=_has_only_the_dead(seat.reader),
    )


def _has_only_the_dead(reader: Reader) -> bool:
    played = [] if reader.is_gm else reader.characters
    return bool(played) and all(one.is_dead for one in played)
