"""Nobody is awaited who cannot answer.

A request is dropped when its character leaves the cast or dies. An encounter cannot do without anyone's turn, so
the GM owes it for as long as its character is out of the cast. In neither case is a deadline missed.
"""

from functools import partial

from django.db.models import Exists, OuterRef, Q

from rolnegro.campaigns.automatic import Automatic
from rolnegro.characters.models import Grant, Reach
from rolnegro.scenes.actions.letting_off import let_off
from rolnegro.scenes.models import Place, Stuck
from rolnegro.waiting.cues import Cue, Owed


def offstage() -> Q:
    """The prompts that their character's player cannot see. One of the GM's may have been handed to them."""
    placed = Place.objects.filter(scene=OuterRef("scene"), character=OuterRef("character"), reads_until=None)
    named = Grant.objects.filter(audience=OuterRef("audience"), character=OuterRef("character"))
    is_absent = Q(~Exists(placed), scene__open_to_members=False)
    is_left_out = ~Q(reach=Reach.EVERYONE) & ~Exists(named)
    return Q(is_absent | is_left_out, character__player__isnull=False)


def reassign(owed: Owed) -> bool:
    """Whether it has changed hands, unsaved. A player who comes back to it gets a new deadline."""
    prompt = owed.prompt
    if owed.is_offstage == prompt.is_offstage:
        return False
    if owed.is_offstage:
        prompt.stuck = Stuck.OFFSTAGE
    else:
        prompt.stuck, prompt.due_at, prompt.time_left = Stuck.NO, None, None
    return True


def cue(owed: Owed) -> Cue | None:
    character = owed.prompt.character
    if character is None or owed.encounter or not (owed.is_offstage or character.is_dead):
        return None
    return Cue(Automatic.ADVANCE, partial(let_off, prompt_key=owed.prompt.key))
