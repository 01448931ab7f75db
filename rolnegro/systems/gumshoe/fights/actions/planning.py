"""Making, changing and dropping a plan for a group fight."""

from dataclasses import dataclass, replace

from django.http import Http404
from django.utils.translation import gettext as _

from combat.fight import planning, plans
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.passages import joined
from rolnegro.common.richtext.plain import as_html
from rolnegro.encounters import queries
from rolnegro.encounters.actions.modifiers import add_proposal
from rolnegro.encounters.run import Run
from rolnegro.scenes.models import Prompt, Stuck
from rolnegro.systems.gumshoe.fights.kind import GroupFight
from rolnegro.systems.gumshoe.fights.models import Plan
from rolnegro.systems.gumshoe.fights.plans import PLAN, may_plan


@dataclass(frozen=True)
class Proposal:
    label: str
    value: int
    reason: str = ""


@dataclass(frozen=True)
class SubmittedPlan:
    """What a plan's form sends. `seen` is the state for which it was drawn, as `planning.PlanOptions` names it."""

    plan: plans.Plan
    seen: str
    ask_again: bool = False
    proposal: Proposal | None = None


@action("plan.make")
def make_plan(act: Act, key: str, who: str, submitted: SubmittedPlan) -> None:
    """Saves a plan and gives its vote or spend. A proposal goes first, so that the spends wait for its ruling."""
    run, character = _own(act, key, who)
    if not planning.can_plan(run.state, run.state.fighter(who)):
        raise Refused(_("There is nothing left to plan in this fight."))
    if planning.is_stale(run.state, who, submitted.seen, ask_again=submitted.ask_again):
        raise Refused(
            _("The fight has moved on since you opened this page. Check your plan and send it again.")
        )
    if proposal := submitted.proposal:
        add_proposal(run, proposal.label, proposal.value, proposal.reason)
    made_on = plans.known_difficulty(run.state, who, submitted.plan.vote) if submitted.ask_again else None
    plan = replace(submitted.plan, made_on=made_on, intent=joined(as_html(submitted.plan.intent)))
    Plan.objects.update_or_create(
        encounter=run.encounter,
        character=character,
        defaults={"author": act.actor, "stored": PLAN.dump(plan)},
    )
    run.encounter.has_plans = True
    run.encounter.save(update_fields=["has_plans"])
    Prompt.unfiltered.filter(topic=key, character=character, stuck=Stuck.PLAN).update(stuck=Stuck.NO)
    if command := plans.first_step(run.state, who, plan):
        run.play(command)


@action("plan.drop")
def drop_plan(act: Act, key: str, who: str) -> None:
    """Deletes a plan. What it has already answered stands."""
    run, character = _own(act, key, who)
    Plan.objects.filter(encounter=run.encounter, character=character).delete()


def _own(act: Act, key: str, who: str) -> tuple[Run, Character]:
    encounter, access = queries.encounter(Reader(act.actor), key)
    if encounter.kind != GroupFight.code or not access.is_present:
        raise Http404
    run = Run.resume(act, key)
    character = run.cast.characters.get(who)
    if character is None or not may_plan(access.reader, character):
        raise Http404
    return run, character
