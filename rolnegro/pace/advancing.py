"""When an encounter's next round is played without the GM.

Nothing may be owed or proposed, and something must call for the round: otherwise the orders of absent players
would play a whole fight in an instant. Only what every player can see counts, so the timing gives no secret away.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Action
from rolnegro.characters.models import Reach
from rolnegro.encounters import history
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import Encounter
from rolnegro.encounters.narrations import undone_narration
from rolnegro.pace.actions.advancing import SET_ADVANCING
from rolnegro.pace.automatic_steps import AutomaticStep, AwaitedPrompt
from rolnegro.pace.automation import Advancer, State, automation_of
from rolnegro.pace.deadlines import awaited_in
from rolnegro.scenes.posts.posting import SILENCE, Words


@dataclass(frozen=True)
class _Entry:
    """A public log entry that is not undone. It `plays` a round, by its number, or `answers` for a player."""

    sequence: int
    why: Automatic
    plays: int | None
    answers: bool

    @property
    def calls_for_more(self) -> bool:
        return self.answers and self.why in (Automatic.NO, Automatic.PLAN, Automatic.DEADLINE)


def next_step(awaited: AwaitedPrompt, *, deadlines: bool) -> AutomaticStep | None:
    encounter, prompt = awaited.encounter, awaited.prompt
    if not (encounter and encounter.advances and (advancer := automation_of(encounter).advancer)):
        return None
    if prompt.kind != advancer.prompt_kind or _waits_for_anyone(awaited, encounter):
        return None
    kind, state = ENCOUNTER_KINDS[encounter.kind], history.present_state(encounter)
    if kind.holds_dice(state):
        return None
    overdue = deadlines and prompt.due_at is not None and prompt.due_at <= awaited.now
    # The GM reopens so that players may think again, which takes time.
    latest = encounter.unfiltered_entries.values_list("command", flat=True).latest("pk")
    reopened = latest is not None and advancer.reopens(kind.commands.load(latest))
    # A round that was undone had been called for already, and no player could call for it again.
    undone = kind.awaits_known_dice(state)
    if not overdue and (reopened or not (undone or _is_called_for(awaited, encounter, advancer, state))):
        return None
    words = Words(undone_narration(encounter, kind.phase_key(state))) if undone else SILENCE
    move = advancer.play(encounter, state, words)
    return AutomaticStep(Automatic.ADVANCE, move, may_stay_open=advancer.may_hold_dice)


def _waits_for_anyone(awaited: AwaitedPrompt, encounter: Encounter) -> bool:
    others = awaited_in(awaited.campaign.pk).filter(topic=encounter.key).exclude(pk=awaited.prompt.pk)
    return (
        others.exists()
        or encounter.unfiltered_modifiers.filter(undone=False, stored_ruling__isnull=True).exists()
    )


def _is_called_for(
    awaited: AwaitedPrompt, encounter: Encounter, advancer: Advancer[State, Any], state: State
) -> bool:
    """A round is called for by an answer or a missed deadline since the last, the GM's switch, or earlier choices."""
    entries, number = list(_latest_first(encounter, advancer)), advancer.round_of(state)
    since = list(takewhile(lambda entry: entry.plays in (None, number), entries))
    # A round that stopped for a ruling is played to its end.
    if any(entry.calls_for_more or (entry.plays and entry.why is Automatic.ADVANCE) for entry in since):
        return True
    last_played = next((entry.sequence for entry in entries if entry.plays), encounter.began)
    switches = Action.objects.filter(campaign=awaited.campaign, verb=SET_ADVANCING, result=encounter.key)
    if switches.filter(sequence__gt=last_played).exists():
        return True
    if any(entry.answers for entry in since):
        return False
    unattended = takewhile(lambda entry: not entry.calls_for_more, entries)
    return advancer.needs_no_answer(state, sum(bool(entry.plays) for entry in unattended))


def _latest_first(encounter: Encounter, advancer: Advancer[Any, Any]) -> Iterator[_Entry]:
    kind = ENCOUNTER_KINDS[encounter.kind]
    public = history.entries_in_force(encounter).filter(reach=Reach.EVERYONE).reverse()
    for sequence, why, stored in public.values_list("sequence", "action__automatic", "command"):
        if stored is not None:
            command = kind.commands.load(stored)
            plays, answers = advancer.round_played_by(command), kind.speaker(command) is not None
            yield _Entry(sequence, Automatic(why), plays, answers)
