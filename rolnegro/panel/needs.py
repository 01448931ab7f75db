"""The list that leads the panel: everything that needs the GM."""

from collections.abc import Callable
from dataclasses import dataclass

from rolnegro.campaigns.models import Application
from rolnegro.campaigns.queries import pending_applications
from rolnegro.characters.audiences import Reader
from rolnegro.characters.forms.extra_fields import approval_fields
from rolnegro.characters.forms.new_characters import ReviewForm
from rolnegro.characters.models import Character
from rolnegro.common.slots import Slot
from rolnegro.encounters.answers import EncounterAnswer, answer_in
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.models import Prompt, Stuck
from rolnegro.scenes.newcomers import in_no_scene
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from rolnegro.scenes.queries import is_owed_by


@dataclass(frozen=True)
class InPlay:
    """What the panel has read of a campaign, from which features gather their items."""

    reader: Reader
    characters: list[Character]
    encounter_views: list[EncounterView]
    elsewhere: list[Prompt]
    """The prompts that are awaited outside those encounters."""

    @property
    def awaited(self) -> list[Prompt]:
        return [*(prompt for one in self.encounter_views for prompt in one.awaited), *self.elsewhere]


NEEDS_THE_GM = Slot[InPlay]()
"""Each template draws list items, with the button that settles each."""


def awaiting(kind: str) -> Callable[[InPlay], list[EncounterView]]:
    """Gathers the encounters that wait for a prompt of this kind, such as a round to resolve."""
    return lambda now: [one for one in now.encounter_views if any(p.kind == kind for p in one.awaited)]


def with_proposals(now: InPlay) -> list[EncounterView]:
    return [one for one in now.encounter_views if not one.is_over and one.proposals]


def own_decisions(now: InPlay) -> list[tuple[Prompt, EncounterAnswer | None]]:
    """The GM's own prompts. A ruling comes with its form, and a character's turn or a narration does not.

    Those that an encounter's controls answer are left out: its kind lists them.
    """
    views = {one.encounter.key: one for one in now.encounter_views}
    invitations = [
        (one, None)
        for view in now.encounter_views
        for one in view.prompts
        if PROMPT_KINDS[one.kind].is_invitation and not one.character and not one.is_awaited
    ]
    owed = [
        (one, answer_in(views[one.topic], one) if one.topic in views and not one.character else None)
        for one in now.awaited
        if is_owed_by(now.reader, one) and not PROMPT_KINDS[one.kind].form.is_drawn_by_controls
    ]
    return [*owed, *invitations]


def to_approve(now: InPlay) -> list[tuple[Character, ReviewForm]]:
    waiting = [one for one in now.characters if one.awaits_approval]
    extras = approval_fields(now.reader) if waiting else []
    return [(one, ReviewForm(one.key, extras)) for one in waiting]


def applications(now: InPlay) -> list[Application]:
    campaign = now.reader.campaign
    return list(pending_applications(campaign)) if campaign.has_applications else []


def left_waiting(now: InPlay) -> list[Character]:
    """The characters of new players who have nowhere to write their first post."""
    played = [(one, one.player) for one in now.characters if one.is_approved and one.player]
    new = [one for one, player in played if player.is_newcomer and not player.is_gm]
    return in_no_scene(now.reader.campaign, new) if new else []


def late(now: InPlay) -> list[Prompt]:
    """The players' prompts whose deadline has passed without settling them, or that the site dares not play."""
    players = [prompt for prompt in now.awaited if not is_owed_by(now.reader, prompt)]
    return [one for one in players if one.missed_by_id or one.stuck in (Stuck.GM, Stuck.DEATH)]
