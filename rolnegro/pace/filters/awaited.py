"""Who is awaited, who is away, and whether play is paused."""

from collections.abc import Iterable, Sequence

from django.utils import timezone
from django.utils.safestring import SafeString

from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import told_apart
from rolnegro.common.templating import add_filters, fragment, template_filter
from rolnegro.encounters.models import Encounter
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.pace.automation import automation_of
from rolnegro.pace.slots import PANEL_BUTTONS
from rolnegro.pace.wording import awaited
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.queries import cast

add_filters(awaited.alike, awaited.word_silence, moment=awaited.word_moment)


@template_filter
def awaited_times(prompt: Prompt) -> SafeString:
    paused = prompt.time_left is not None
    return fragment("pace/times.html", since=prompt.action.at, due_at=prompt.due_at, paused=paused)


@template_filter
def with_names(prompts: Sequence[Prompt]) -> list[tuple[Prompt, str]]:
    """Each prompt with its character's name. No two names read alike, and the GM's own prompts count as one."""
    names = told_apart({one.character.key: one.character.name for one in prompts if one.character})
    the_gms = [(one, "") for one in prompts if not one.character]
    return [*the_gms[:1], *((one, names[one.character.key]) for one in prompts if one.character)]


@template_filter
def is_away(member: Membership | None, campaign: Campaign) -> bool:
    return member is not None and member.is_away(campaign.date_of(timezone.now()))


@template_filter
def away(members: Iterable[Membership] | None, campaign: Campaign) -> list[tuple[str, Membership]]:
    return [(one.name, one) for one in members or () if is_away(one, campaign)]


@template_filter
def played_by_the_away(cast: Iterable[Character], campaign: Campaign) -> list[tuple[str, Membership]]:
    return [(one.name, one.player) for one in cast if one.player and is_away(one.player, campaign)]


@template_filter
def shows_as_answered(prompt: Prompt, reader: Reader) -> bool:
    return bool(prompt.answered_in_secret and prompt.character and reader.controls(prompt.character))


@template_filter
def to_nudge(prompts: Iterable[Prompt], campaign: Campaign) -> list[Prompt]:
    players = ((one, one.owed_by.player) for one in prompts if one.owed_by and not one.answered_in_secret)
    return [one for one, player in players if player and player.user_id and not is_away(player, campaign)]


@template_filter
def pause_matters(encounter_view: EncounterView) -> bool:
    """Whether to say that an encounter is paused. Every public undo pauses, even where nothing acts by itself."""
    encounter, reader = encounter_view.encounter, encounter_view.access.reader
    if encounter_view.is_over or not encounter.paused_at:
        return False
    if reader.campaign.pace_hours or encounter.advances:
        return True
    if played_by_the_away(cast(encounter_view.access), reader.campaign):
        return True
    return automation_of(encounter).has_plan_known_to(encounter, reader)


@template_filter
def can_advance(encounter: Encounter) -> bool:
    return automation_of(encounter).advancer is not None


@template_filter
def pace_buttons(campaign: Campaign) -> list[tuple[str, object]]:
    return PANEL_BUTTONS.filled(campaign)
