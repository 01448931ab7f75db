"""A plan whose words wait for its roll, and a proposal that was rejected."""

from combat.fight.plans import Plan
from rolnegro.encounters.actions import modifiers
from rolnegro.encounters.models import Ruling
from rolnegro.systems.gumshoe.fights.actions.planning import SubmittedPlan, make_plan
from tests.access.markup import typed
from tests.access.roles import GM, OTHER, PLAYER
from tests.access.world_fights import start


def planned(w):
    fight = w.keys["planned_fight"] = start(w, "harbour", w.foe(typed("El cuervo")), "greta", "lourdes")
    plan = Plan(intent=w.secret("planned_intent"))
    make_plan(w.by(PLAYER), fight, w.keys["greta"], SubmittedPlan(plan, "spends"))
    rejected = w.keys["rejected_proposal"] = modifiers.propose(w.by(OTHER), fight, typed("Lluvia"), -1)
    modifiers.rule(w.by(GM), fight, rejected, Ruling(False, -1))
