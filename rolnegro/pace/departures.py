"""Nobody is awaited who cannot answer.

A request is dropped when its character leaves the cast or dies. An encounter cannot do without anyone's turn, so
the GM owes it for as long as its character is out of the cast, and it is told of anyone who has fallen outside it.
None of this counts as a missed deadline.
"""

from functools import partial

from django.db.models import Exists, OuterRef, Q

from combat.fight import presence
from combat.fight.commands import Excuse
from combat.sheets import Fate
from rolnegro.campaigns.automatic import Automatic
from rolnegro.characters.models import Character, Grant, Reach
from rolnegro.encounters.actions.playing import direct
from rolnegro.encounters.history import present_state
from rolnegro.encounters.models import Encounter
from rolnegro.pace.cues import Cue, Move, Owed
from rolnegro.scenes.actions.letting_off import let_off
from rolnegro.scenes.models import Place, Stuck
from rolnegro.systems.sombra.gunfights.shared_stand_in import Situation
from rolnegro.systems.sombra.sheets.actions.readying import SOMBRA_KINDS
from sombra.sheets import Condition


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
    # Taking out the fallen may be the very step that was left to the GM, and must not be tried for ever.
    if owed.is_offstage == prompt.is_offstage or (prompt.stuck == Stuck.DEATH and _has_fallen(owed)):
        return False
    if owed.is_offstage:
        prompt.stuck = Stuck.OFFSTAGE
    else:
        prompt.stuck, prompt.due_at, prompt.time_left = Stuck.NO, None, None
    return True


def cue(owed: Owed) -> Cue | None:
    move = _out_of_the_encounter(owed) if owed.encounter else _out_of_the_request(owed)
    return Cue(Automatic.ADVANCE, move) if move else None


def _out_of_the_request(owed: Owed) -> Move | None:
    """No pause keeps such a request alive."""
    is_gone = owed.is_offstage or (owed.prompt.character and owed.prompt.character.is_dead)
    return partial(let_off, prompt_key=owed.prompt.key) if is_gone else None


def _out_of_the_encounter(owed: Owed) -> Move | None:
    """What its next step would do in any case."""
    encounter, character = owed.encounter, owed.prompt.character
    if (
        not (encounter and character and _has_fallen(owed))
        or owed.prompt.stuck == Stuck.DEATH
        or (owed.paused_at and _undone_since_the_fall(encounter, character))
    ):
        return None
    if encounter.kind in SOMBRA_KINDS:
        now = Situation(owed)
        return now.catching_up() if now.lapsed else None
    fight = present_state(encounter)
    if not presence.can_be_excused(fight, fight.fighter(character.key)):
        return None
    return partial(direct, key=encounter.key, command=Excuse(character.key))


def _undone_since_the_fall(encounter: Encounter, character: Character) -> bool:
    """Then taking them out waits for play to resume, or the GM could never undo past it."""
    latest = encounter.unfiltered_entries.only("undoes", "sequence").latest("pk")
    return (
        latest.undoes_id is not None
        and not character.unfiltered_ledger.filter(sequence__gt=latest.sequence).exists()
    )


def _has_fallen(owed: Owed) -> bool:
    """Under the rules of the encounter that asks. A death counts under either."""
    encounter, character = owed.encounter, owed.prompt.character
    if encounter is None or character is None:
        return False
    if character.is_dead:
        return True
    if encounter.kind in SOMBRA_KINDS:
        return character.sombra_sheet.condition(owed.campaign.sombra) is not Condition.UP
    return character.sheet.fate is not Fate.IN_PLAY
