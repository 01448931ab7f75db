"""Plays whatever needs nobody: plans, standing orders, and encounters that go on by themselves.

It runs after each write and at each tick. Every step is chosen and taken under the campaign's lock, so two
drivers, or a driver and a player, never take the same turn. It takes the lock only if a look without it
finds work: whatever that look misses was written meanwhile, by someone whose own driver comes after.

Each step is the action that a person would use, marked `automatic`, so it is logged and undone as any other.
Features say in `automation.py` what may be done. A new source of steps must also join `pending_work.py`.
"""

import logging
from collections.abc import Callable, Iterator
from functools import partial

from django.db import DatabaseError, transaction
from django.db.models import Q
from django.http import Http404, HttpRequest
from django.utils import timezone

from rolnegro.campaigns.automatic import Automatic
from rolnegro.campaigns.models import Action, Membership
from rolnegro.campaigns.queries import acting_gm
from rolnegro.campaigns.rule_systems import refusal_types
from rolnegro.campaigns.write_path import Submission, lock, renew_edition
from rolnegro.characters.models import LedgerLine
from rolnegro.pace import advancing, silent_players, unable_to_answer
from rolnegro.pace.automatic_steps import AutomaticStep, AwaitedPrompt, NotYet
from rolnegro.pace.automation import automation_of
from rolnegro.pace.deadlines import all_awaited, update_all_deadlines, update_deadlines
from rolnegro.pace.pending_work import has_pending_work
from rolnegro.scenes.kept_dice import Faces, rolled_in
from rolnegro.scenes.models import Prompt, Stuck

MOST_STEPS = 400
"""The most steps that one run takes. The next tick takes up whatever is left."""

logger = logging.getLogger(__name__)

_Source = Callable[[AwaitedPrompt], AutomaticStep | None]


class _WouldBeFinal(Exception):
    """The step would take a character out of play, with these faces."""

    def __init__(self, faces: Faces) -> None:
        super().__init__()
        self.faces = faces


def drive(campaign_id: int, *, deadlines: bool = False) -> int:
    """Takes every step that is due in a campaign, and gives their number. Only the clock lets `deadlines` fire."""
    taken = 0
    for _look in range(MOST_STEPS):
        if not has_pending_work(campaign_id, timezone.now()):
            break
        awaited = update_all_deadlines(campaign_id)
        if (found := next(_possible_steps(awaited, deadlines=deadlines), None)) is None:
            break
        taken += _take_next_step(campaign_id, found[0].prompt.topic, deadlines=deadlines)
    return taken


def drive_after_form(request: HttpRequest, member: Membership) -> None:
    """Takes the steps that a stored form has made due. If an outage prevents that, the clock takes them."""
    drive(member.campaign_id)


@transaction.atomic
def _take_next_step(campaign_id: int, topic: str, *, deadlines: bool) -> bool:
    """Gives whether the encounter or request still had a step to take. Only its prompts are read under the lock."""
    campaign = lock(campaign_id)
    awaited = all_awaited(campaign, timezone.now(), Q(topic=topic))
    update_deadlines(awaited)
    if found := next(_possible_steps(awaited, deadlines=deadlines), None):
        _follow(*found)
        renew_edition(campaign)
    return found is not None


def _possible_steps(
    everything: list[AwaitedPrompt], *, deadlines: bool
) -> Iterator[tuple[AwaitedPrompt, AutomaticStep]]:
    """The steps that are due, in order: letting go of whoever cannot answer, then plans, then the rest."""
    yield from ((one, step) for one in everything if (step := _ask(unable_to_answer.next_step, one)))
    live = [one for one in everything if not one.paused_at and one.prompt.stuck in (Stuck.NO, Stuck.PLAN)]
    sources: list[_Source] = [
        _planned_step,
        partial(silent_players.next_step, deadlines=deadlines),
        partial(advancing.next_step, deadlines=deadlines),
    ]
    for source in sources:
        for awaited in live:
            if step := _ask(source, awaited):
                yield awaited, step


def _planned_step(awaited: AwaitedPrompt) -> AutomaticStep | None:
    """The answer that a player gave ahead. A plan that has failed to fit a prompt is not tried on it again."""
    encounter = awaited.encounter
    if encounter is None or not encounter.has_plans or awaited.prompt.stuck:
        return None
    return automation_of(encounter).follow_plan(awaited)


def _ask(source: _Source, awaited: AwaitedPrompt) -> AutomaticStep | None:
    """Asks a source for its step. A fault with one prompt must stop neither the game nor the post being written."""
    try:
        return source(awaited)
    except NotYet:
        return None
    except DatabaseError:
        raise
    except Exception as fault:
        return AutomaticStep(Automatic.NO, None, fault=fault)


def _follow(awaited: AwaitedPrompt, step: AutomaticStep) -> None:
    """Takes a step. A prompt that is still awaited afterwards is marked as stuck, so that it is not tried again."""
    prompt, stuck = Prompt.unfiltered.filter(pk=awaited.prompt.pk), _attempt(awaited, step)
    if step.why is Automatic.DEADLINE and awaited.prompt.character and not awaited.prompt.answered_in_secret:
        prompt.update(missed_by=awaited.prompt.character.player_id)
    prompt.filter(closed_by=None, answered=False).update(stuck=stuck)


def _attempt(awaited: AwaitedPrompt, step: AutomaticStep) -> Stuck:
    """Makes the step's move, and gives the reason why the prompt is stuck, should it still be awaited."""
    # Only now, under the lock: without it a fault may come of reading the game in mid-change.
    if step.fault:
        logger.error("Could not decide what to do about prompt %s", awaited.prompt.key, exc_info=step.fault)
    actor = step.actor or acting_gm(awaited.campaign)
    if step.move and actor:
        submission = Submission(actor, automatic=step.why)
        try:
            with transaction.atomic():
                step.move(submission)
                _check_lives(submission)
            if step.may_stay_open:
                return Stuck.NO
        except _WouldBeFinal as final:
            if encounter := awaited.encounter:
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
            logger.exception("Could not play prompt %s", awaited.prompt.key)
    return Stuck.PLAN if step.why is Automatic.PLAN else Stuck.GM


def _check_lives(submission: Submission) -> None:
    """Only a player's own plan may take a character out. Otherwise the step waits for the GM, with its dice."""
    if submission.automatic is Automatic.PLAN:
        return
    taken = Action.objects.filter(actor=submission.member, form_key=submission.form_key)
    if any(line.kind.takes_out(line.effect) for line in LedgerLine.unfiltered.filter(action__in=taken)):
        raise _WouldBeFinal(rolled_in(taken))
