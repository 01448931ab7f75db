"""When a gunfight's round or a chase's cycle is played without the GM.

Nothing may be owed or proposed, and something must call for it: or else the orders of absent players would
play a whole fight in an instant. Only what every player can see counts, so the timing gives no secret away.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Any

import chases.commands
import sombra.gunfight.commands
from chases.state import Chase
from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Action
from rolnegro.characters.models import Reach
from rolnegro.encounters import history
from rolnegro.encounters.actions.playing import direct
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import Encounter
from rolnegro.encounters.narrations import undone_narration
from rolnegro.pace.actions.advancing import SET_ADVANCING
from rolnegro.pace.cues import Cue, Move, Owed
from rolnegro.pace.deadlines import awaited
from rolnegro.scenes.posting import SILENCE, Words
from rolnegro.systems.sombra.gunfights.actions import MOST_ROUNDS_AT_ONCE, resolve
from sombra.gunfight.decisions import runs_by_itself
from sombra.gunfight.state import Gunfight

_GOING_ON = ("resolve", "drive_on")
_REOPENINGS = (sombra.gunfight.commands.Reopen, chases.commands.Reopen)


@dataclass(frozen=True)
class _Step:
    """A public step that stands. It `plays` a round or part of a cycle, by its number, or `answers` for a player."""

    sequence: int
    why: Automatic
    plays: int | None
    answers: bool

    @property
    def calls_for_more(self) -> bool:
        return self.answers and self.why in (Automatic.NO, Automatic.PLAN, Automatic.DEADLINE)


def cue(owed: Owed, *, deadlines: bool) -> Cue | None:
    encounter, prompt = owed.encounter, owed.prompt
    if not (encounter and encounter.advances and prompt.kind in _GOING_ON) or _waits_for_anyone(
        owed, encounter
    ):
        return None
    kind, latest = ENCOUNTER_KINDS[encounter.kind], encounter.unfiltered_entries.latest("pk")
    state = kind.states.load(latest.state)
    if isinstance(state, Gunfight) and state.held:
        return None
    overdue = deadlines and prompt.due_at is not None and prompt.due_at <= owed.now
    # The GM reopens so that players may think again, which takes time.
    reopened = latest.command is not None and isinstance(kind.commands.load(latest.command), _REOPENINGS)
    if overdue or (not reopened and _is_called_for(owed, encounter, state)):
        return Cue(Automatic.ADVANCE, _playing(encounter, state), may_be_held=isinstance(state, Gunfight))
    return None


def _playing(encounter: Encounter, state: Gunfight | Chase) -> Move:
    key, stage = encounter.key, ENCOUNTER_KINDS[encounter.kind].stage(state)
    words = Words(undone_narration(encounter, stage)) if state.locked else SILENCE
    if isinstance(state, Chase):
        return partial(direct, key=key, command=chases.commands.Resolve(stage, onward=True), words=words)
    return partial(resolve, key=key, command=sombra.gunfight.commands.Resolve(state.round), words=words)


def _waits_for_anyone(owed: Owed, encounter: Encounter) -> bool:
    others = awaited(owed.campaign.pk).filter(topic=encounter.key).exclude(pk=owed.prompt.pk)
    return (
        others.exists()
        or encounter.unfiltered_modifiers.filter(undone=False, stored_ruling__isnull=True).exists()
    )


def _is_called_for(owed: Owed, encounter: Encounter, state: Gunfight | Chase) -> bool:
    """By an answer or a missed deadline since the last one, by the GM's switch, or by standing declarations.

    One that was undone was called for already, and no player could call for it again.
    """
    if state.locked:
        return True
    number = state.cycle if isinstance(state, Chase) else state.round
    steps = list(_latest_first(encounter))
    since = list(takewhile(lambda step: step.plays in (None, number), steps))
    # A cycle that stopped for a ruling is played to its end.
    if any(step.calls_for_more or (step.plays and step.why is Automatic.ADVANCE) for step in since):
        return True
    last_played = next((step.sequence for step in steps if step.plays), encounter.began)
    switches = Action.objects.filter(campaign=owed.campaign, verb=SET_ADVANCING, result=encounter.key)
    if switches.filter(sequence__gt=last_played).exists():
        return True
    if isinstance(state, Chase) or any(step.answers for step in since):
        return False
    unattended = takewhile(lambda step: not step.calls_for_more, steps)
    return _all_stand(state) and sum(bool(step.plays) for step in unattended) < MOST_ROUNDS_AT_ONCE


def _all_stand(fight: Gunfight) -> bool:
    in_sight = replace(fight, combatants=fight.in_sight)
    return runs_by_itself(in_sight) and any(not who.gm_run for who in in_sight.actors)


def _latest_first(encounter: Encounter) -> Iterator[_Step]:
    kind = ENCOUNTER_KINDS[encounter.kind]
    public = history.standing(encounter).filter(reach=Reach.EVERYONE).reverse()
    for sequence, why, stored in public.values_list("sequence", "action__automatic", "command"):
        if stored is not None:
            command = kind.commands.load(stored)
            yield _Step(sequence, Automatic(why), _played_by(command), kind.speaker(command) is not None)


def _played_by(command: Any) -> int | None:
    if isinstance(command, chases.commands.Resolve):
        return int(command.stage.split()[0])
    return command.round if isinstance(command, sombra.gunfight.commands.Resolve) else None
