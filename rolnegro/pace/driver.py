"""Plays whatever needs nobody: plans, standing orders, and encounters that go on by themselves.

It runs after each write and at each tick. Every step is chosen and taken under the campaign's lock, so two
drivers, or a driver and a player, never take the same turn. It takes the lock only if a look without it
finds work: whatever that look misses was written meanwhile, by someone whose own driver comes after.

Each step is the action that a person would use, marked `automatic`, so it is logged and undone as any other.
A new source of cues must also join the query in `stirrings.py`, or it is never asked.
"""

import logging
from collections.abc import Callable, Iterator
from functools import partial

from django.db import DatabaseError, transaction
from django.db.models import Q
from django.http import Http404, HttpRequest
from django.utils import timezone

from combat.effects import FateChange
from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Action, Membership
from rolnegro.campaigns.queries import acting_gm
from rolnegro.campaigns.rule_systems import refusal_types
from rolnegro.campaigns.write_path import Submission, lock, reissue
from rolnegro.characters.models import LedgerLine
from rolnegro.pace import departures, silences
from rolnegro.pace.cues import Cue, NotYet, Owed
from rolnegro.pace.deadlines import all_owed, keep_all_time, keep_time
from rolnegro.pace.pending_work import stirs
from rolnegro.scenes.models import Prompt, Roll, Stuck
from rolnegro.scenes.posting import Faces
from rolnegro.systems.gumshoe.fights import plans
from rolnegro.systems.sombra.gunfights import advancing

MOST_STEPS = 400
"""At one go. The next tick takes up whatever is left."""

logger = logging.getLogger(__name__)


class _WouldBeFinal(Exception):
    """The step would take a character out of play, with these faces."""

    def __init__(self, faces: Faces) -> None:
        super().__init__()
        self.faces = faces


def drive(campaign_id: int, *, deadlines: bool = False) -> int:
    """Gives the number of steps taken. Only the clock lets `deadlines` fire."""
    taken = 0
    for _look in range(MOST_STEPS):
        if not stirs(campaign_id, timezone.now()):
            break
        if (found := next(_cues(keep_all_time(campaign_id), deadlines=deadlines), None)) is None:
            break
        taken += _step(campaign_id, found[0].prompt.topic, deadlines=deadlines)
    return taken


def drive_after_form(request: HttpRequest, member: Membership) -> None:
    """If an outage keeps this from running, the clock takes up what follows."""
    drive(member.campaign_id)


@transaction.atomic
def _step(campaign_id: int, topic: str, *, deadlines: bool) -> bool:
    """Whether the encounter or the request still had a step to take. The lock is not held to read any other."""
    campaign = lock(campaign_id)
    owed = all_owed(campaign, timezone.now(), Q(topic=topic))
    keep_time(owed)
    if found := next(_cues(owed, deadlines=deadlines), None):
        _follow(*found)
        reissue(campaign)
    return found is not None


def _cues(everything: list[Owed], *, deadlines: bool) -> Iterator[tuple[Owed, Cue]]:
    """Whoever cannot answer is let go first. What players chose ahead comes before what is done for them."""
    yield from ((owed, cue) for owed in everything if (cue := _ask(departures.cue, owed)))
    live = [one for one in everything if not one.paused_at and one.prompt.stuck in (Stuck.NO, Stuck.PLAN)]
    sources: list[Callable[[Owed], Cue | None]] = [
        plans.cue,
        partial(silences.cue, deadlines=deadlines),
        partial(advancing.cue, deadlines=deadlines),
    ]
    for source in sources:
        for owed in live:
            if cue := _ask(source, owed):
                yield owed, cue


def _ask(source: Callable[[Owed], Cue | None], owed: Owed) -> Cue | None:
    """A fault with one prompt must not stop the rest of the game, nor the post that set the driver going."""
    try:
        return source(owed)
    except NotYet:
        return None
    except DatabaseError:
        raise
    except Exception as fault:
        return Cue(Automatic.NO, None, fault=fault)


def _follow(owed: Owed, cue: Cue) -> None:
    """A prompt that this leaves awaited is not tried again: it is for its player, or the GM."""
    prompt, stuck = Prompt.unfiltered.filter(pk=owed.prompt.pk), _attempt(owed, cue)
    if cue.why is Automatic.DEADLINE and owed.prompt.character and not owed.prompt.answered_in_secret:
        prompt.update(missed_by=owed.prompt.character.player_id)
    prompt.filter(closed_by=None, answered=False).update(stuck=stuck)


def _attempt(owed: Owed, cue: Cue) -> Stuck:
    """Gives the reason why the prompt is still awaited, should it be."""
    # Only now, under the lock: without it a fault may come of reading the game in mid-change.
    if cue.fault:
        logger.error("Could not decide what to do about prompt %s", owed.prompt.key, exc_info=cue.fault)
    actor = cue.actor or acting_gm(owed.campaign)
    if cue.move and actor:
        submission = Submission(actor, automatic=cue.why)
        try:
            with transaction.atomic():
                cue.move(submission)
                _check_lives(submission)
            if cue.may_be_held:
                return Stuck.NO
        except _WouldBeFinal as final:
            if encounter := owed.encounter:
                encounter.kept_faces |= final.faces
                encounter.save(update_fields=["kept_faces"])
            return Stuck.DEATH
        except refusal_types():
            pass
        except Http404:
            pass
        except DatabaseError:
            raise
        except Exception:
            logger.exception("Could not play prompt %s", owed.prompt.key)
    return Stuck.PLAN if cue.why is Automatic.PLAN else Stuck.GM


def _check_lives(submission: Submission) -> None:
    """Only a player's own plan may take a character out. Otherwise the step waits for the GM, with its dice.

    Under Sistema Sombra nobody is dead until the GM says so, in any case.
    """
    if submission.automatic is Automatic.PLAN:
        return
    taken = Action.objects.filter(actor=submission.member, form_key=submission.form_key)
    effects = (line.effect for line in LedgerLine.unfiltered.filter(action__in=taken))
    if any(isinstance(one, FateChange) and one.after.is_worse_than(one.before) for one in effects):
        raise _WouldBeFinal({roll.purpose: roll.faces for roll in Roll.unfiltered.filter(action__in=taken)})
