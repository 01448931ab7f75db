"""Who is invited to narrate what. An invitation never holds the fight up."""

from dataclasses import dataclass
from enum import StrEnum

from combat.fight.events import Narrated
from combat.fight.move import Move
from combat.fight.state import Ending, Fight
from combat.refusals import Refusal
from combat.sheets import Fate


class NarrationTopic(StrEnum):
    SUCCESS = "success"
    VICTORY = "victory"
    LAST_BREATH = "last_breath"
    FAILURE = "failure"
    WOUND = "wound"
    DEFEAT = "defeat"


@dataclass(frozen=True)
class NarrationInvitation:
    """An invitation to the fighter `narrator`, or with None to the GM. `about` is the fighter concerned, if one is."""

    narrator: str | None
    topic: NarrationTopic
    about: str = ""

    @property
    def key(self) -> str:
        return f"{self.topic}:{self.about}"


def invitations(fight: Fight) -> tuple[NarrationInvitation, ...]:
    """A player tells a success, a victory and a last breath; the GM a failure, a wound and a defeat."""
    if fight.abandoned:
        return ()
    due = []
    for fighter, turn in fight.turns:
        if not turn.score.success:
            due.append(NarrationInvitation(None, NarrationTopic.FAILURE, fighter.key))
        elif not fighter.owes_toll:
            due.append(NarrationInvitation(fighter.key, NarrationTopic.SUCCESS, fighter.key))
            if turn.cards:
                due.append(NarrationInvitation(None, NarrationTopic.WOUND, fighter.key))
        if fight.outcome and fighter.key in fight.outcome.narrators:
            due.append(NarrationInvitation(fighter.key, NarrationTopic.VICTORY, fighter.key))
        if fighter.fate is Fate.DEAD:
            due.append(NarrationInvitation(fighter.key, NarrationTopic.LAST_BREATH, fighter.key))
    if fight.outcome and fight.outcome.ending is Ending.DEFEAT:
        due.append(NarrationInvitation(None, NarrationTopic.DEFEAT))
    return tuple(invitation for invitation in due if invitation.key not in fight.told)


def narrate(move: Move, who: str | None, *, passes: bool) -> None:
    """One post answers all that its narrator has been invited to tell so far."""
    if not mark_told(move, who):
        raise Refusal("nothing_to_narrate")
    move.tell(Narrated(move.fight.fighter(who).name if who else "", passes))


def mark_told(move: Move, who: str | None) -> bool:
    keys = tuple(invitation.key for invitation in invitations(move.fight) if invitation.narrator == who)
    move.update(told=move.fight.told + keys)
    return bool(keys)


def withdraw_all(move: Move) -> None:
    move.update(told=move.fight.told + tuple(invitation.key for invitation in invitations(move.fight)))
