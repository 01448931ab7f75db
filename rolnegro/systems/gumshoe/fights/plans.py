"""Plans for group fights: whose they are, and the prompts that they answer."""

from dataclasses import dataclass

from django.db.models import F, Q, QuerySet

from combat.fight import commands as c
from combat.fight import plans
from combat.fight.state import Fight
from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Role
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.passages import split
from rolnegro.common.stored_json import Format
from rolnegro.encounters.actions.playing import answer
from rolnegro.encounters.history import present_state
from rolnegro.encounters.in_scene import followed
from rolnegro.encounters.models import Encounter
from rolnegro.pace.automatic_steps import AutomaticStep, AwaitedPrompt
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.systems.gumshoe.fights.models import Plan
from rolnegro.systems.gumshoe.sheets.stored import sheet_of

PLAN = Format[plans.Plan](plans.Plan)
"""Its `intent` is cleaned markup, with any passages as a form writes them. Read it with `intent_of`."""


def intent_of(plan: plans.Plan) -> Html:
    return split(plan.intent) if plan.intent else Html("")


@dataclass(frozen=True)
class PlanStatus:
    """A plan as its reader may know it, and why it has left a prompt to its player, if it has."""

    plan: plans.Plan
    stop_reason: plans.StopReason | None = None


def in_force(encounter: Encounter) -> QuerySet[Plan]:
    """The plans that still hold. One lapses when its author no longer controls the character."""
    controls = Q(author=F("character__player")) | Q(author__role=Role.GM, character__player=None)
    return Plan.objects.filter(controls, encounter=encounter, author__active=True)


def may_plan(reader: Reader, character: Character) -> bool:
    """The GM reads every plan, but makes only those of characters with no player."""
    return reader.plays(character) or (reader.is_gm and character.player_id is None)


def plan_of(reader: Reader, encounter: Encounter, character: Character) -> plans.Plan | None:
    if not encounter.has_plans or not reader.controls(character):
        return None
    row = in_force(encounter).filter(character=character).first()
    return PLAN.load(row.stored) if row else None


def planned_for(reader: Reader, encounter: Encounter, prompt: Prompt) -> PlanStatus | None:
    character = prompt.character
    if character is None or (plan := plan_of(reader, encounter, character)) is None:
        return None
    found = _answer(present_state(encounter), prompt, plan) if prompt.is_awaited else None
    return PlanStatus(plan, found if isinstance(found, plans.StopReason) else None)


def own_plans(access: Access) -> list[object]:
    """The plans of the reader's characters. A scene shows them, so they move its cursor."""
    planned = [one for one in followed(access) if one.has_plans]
    if not planned:
        return []
    own = Plan.objects.filter(encounter__in=planned, character__in=access.reader.character_ids)
    return list(own.order_by("pk").values_list("character", "stored"))


def has_plan_known_to(encounter: Encounter, reader: Reader) -> bool:
    made = Plan.objects.filter(encounter=encounter)
    return (made if reader.is_gm else made.filter(character__in=reader.character_ids)).exists()


def follow_plan(awaited: AwaitedPrompt) -> AutomaticStep | None:
    prompt, encounter = awaited.prompt, awaited.encounter
    if encounter is None or prompt.character is None:
        return None
    row = in_force(encounter).filter(character=prompt.character).select_related("author").first()
    if row is None:
        return None
    plan = PLAN.load(row.stored)
    command = _answer(present_state(encounter), prompt, plan)
    if command is None or isinstance(command, plans.StopReason):
        return None
    words = Words(intent_of(plan)) if isinstance(command, c.Roll) else SILENCE
    return AutomaticStep(
        Automatic.PLAN, lambda submission: answer(submission, prompt.key, command, words), row.author
    )


def _answer(fight: Fight, prompt: Prompt, plan: plans.Plan) -> c.Command | plans.StopReason | None:
    assert prompt.character is not None
    return plans.answer(fight, prompt.character.key, sheet_of(prompt.character), prompt.kind, plan)
