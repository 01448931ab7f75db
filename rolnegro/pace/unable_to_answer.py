"""Prompts whose character can no longer answer, for being dead, fallen or out of the cast.

A request is dropped when its character leaves the cast or dies. An encounter cannot do without anyone's turn, so
the GM owes it for as long as its character is out of the cast, and it is told of anyone who has fallen outside it.
None of this counts as a missed deadline.
"""

from functools import partial

from django.db.models import Exists, OuterRef, Q

from rolnegro.campaigns.automatic import Automatic
from rolnegro.characters.models import Character, Grant, Reach
from rolnegro.encounters.models import Encounter
from rolnegro.pace.automatic_steps import AutomaticStep, AwaitedPrompt, Move
from rolnegro.pace.automation import automation_of
from rolnegro.scenes.actions.letting_off import let_off
from rolnegro.scenes.models import Place, Stuck
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS


def offstage() -> Q:
    """The prompts that their character's player cannot see. One of the GM's may have been handed to them."""
    placed = Place.objects.filter(scene=OuterRef("scene"), character=OuterRef("character"), reads_until=None)
    named = Grant.objects.filter(audience=OuterRef("audience"), character=OuterRef("character"))
    is_absent = Q(~Exists(placed), scene__open_to_members=False)
    is_left_out = ~Q(reach=Reach.EVERYONE) & ~Exists(named)
    return Q(is_absent | is_left_out, character__player__isnull=False)


def unplayed() -> Q:
    """The prompts that only a player answers, whose character no longer has one."""
    kinds = [code for code, kind in PROMPT_KINDS.items() if kind.needs_a_player]
    return Q(kind__in=kinds, character__player=None)


def reassign(awaited: AwaitedPrompt) -> bool:
    """Passes a prompt to the GM, or back to its player with a new deadline, unsaved. Gives whether it did."""
    prompt = awaited.prompt
    # Taking out the fallen may be the very step that was left to the GM, and must not be tried for ever.
    if awaited.is_offstage == prompt.is_offstage or (prompt.stuck == Stuck.DEATH and _has_fallen(awaited)):
        return False
    if awaited.is_offstage:
        prompt.stuck = Stuck.OFFSTAGE
    else:
        prompt.stuck, prompt.due_at, prompt.time_left = Stuck.NO, None, None
    return True


def next_step(awaited: AwaitedPrompt) -> AutomaticStep | None:
    move = _out_of_the_encounter(awaited) if awaited.encounter else _out_of_the_request(awaited)
    return AutomaticStep(Automatic.ADVANCE, move) if move else None


def _out_of_the_request(awaited: AwaitedPrompt) -> Move | None:
    """The move that drops the request of a character who is gone, even while play is paused."""
    character = awaited.prompt.character
    is_unplayed = character and not character.player_id and PROMPT_KINDS[awaited.prompt.kind].needs_a_player
    is_gone = awaited.is_offstage or is_unplayed or (character and character.is_dead)
    return partial(let_off, prompt_key=awaited.prompt.key) if is_gone else None


def _out_of_the_encounter(awaited: AwaitedPrompt) -> Move | None:
    """The move that takes a fallen character out, as the encounter's next step would do in any case."""
    encounter, character = awaited.encounter, awaited.prompt.character
    if (
        not (encounter and character and _has_fallen(awaited))
        or awaited.prompt.stuck == Stuck.DEATH
        or (awaited.paused_at and _undone_since_the_fall(encounter, character))
    ):
        return None
    return automation_of(encounter).take_out(awaited)


def _undone_since_the_fall(encounter: Encounter, character: Character) -> bool:
    """After such an undo the fallen stay in until play resumes, or the GM could never undo any further."""
    latest = encounter.unfiltered_entries.only("undoes", "sequence").latest("pk")
    return (
        latest.undoes_id is not None
        and not character.unfiltered_ledger.filter(sequence__gt=latest.sequence).exists()
    )


def _has_fallen(awaited: AwaitedPrompt) -> bool:
    """Whether the character has fallen by the rules of the encounter that asks. A death counts under any rules."""
    encounter, character = awaited.encounter, awaited.prompt.character
    if encounter is None or character is None:
        return False
    return character.is_dead or automation_of(encounter).has_fallen(character, awaited.campaign)
