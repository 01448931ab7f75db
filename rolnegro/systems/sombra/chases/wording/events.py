"""The account of a chase, as sentences. The rules are never run to word one."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy

from chases import events as e
from chases.events import Occurrence
from chases.plans import Manoeuvre, Plan, Stunt
from chases.state import Ending
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.articles import fit_articles
from rolnegro.common.wording.numbers import listed
from rolnegro.systems.sombra.chases.wording.terms import GAMBITS, PHASES, word_side
from rolnegro.systems.sombra.gunfights.wording import events
from rolnegro.systems.sombra.gunfights.wording.declarations import word_declaration

TURNS = {
    Occurrence.TRIES_STUNT: ngettext_lazy(
        "%(name)s tries a stunt of %(number)d grade: “%(text)s”.",
        "%(name)s tries a stunt of %(number)d grades: “%(text)s”.",
        "number",
    ),
    Occurrence.BLOCKS_THE_WAY: gettext_lazy("%(name)s gets through, and leaves the way blocked behind it."),
    Occurrence.PULLS_IT_OFF: gettext_lazy("%(name)s pulls it off cleanly."),
    Occurrence.IS_CLIPPED: gettext_lazy("%(name)s gets through, but takes a knock and loses speed."),
    Occurrence.IS_DIVERTED: gettext_lazy("%(name)s skids, and has to take another way."),
    Occurrence.BACKS_OUT: gettext_lazy("%(name)s thinks better of it at the last moment."),
    Occurrence.SCRAPES: gettext_lazy("%(name)s has a close call."),
    Occurrence.GAINS: gettext_lazy("%(name)s gains on %(other)s: %(number)d m."),
    Occurrence.LOSES_GROUND: gettext_lazy("%(name)s loses ground to %(other)s: %(number)d m."),
    Occurrence.KEEPS_UP: gettext_lazy("%(name)s stays %(number)d m behind %(other)s."),
    Occurrence.DRAWS_LEVEL: gettext_lazy("%(name)s is alongside %(other)s."),
    Occurrence.IS_BLOCKED: gettext_lazy("%(name)s finds the way blocked, and is out of the chase."),
    Occurrence.IS_LEFT_BEHIND: gettext_lazy("%(name)s loses sight of %(other)s."),
    Occurrence.RAMS_SIDE: gettext_lazy("%(name)s swerves into the side of %(other)s."),
    Occurrence.RAMS_REAR: gettext_lazy("%(name)s rams %(other)s from behind."),
    Occurrence.HOLDS_THE_ROAD: gettext_lazy("%(name)s holds the road."),
    Occurrence.CUTS_IN: gettext_lazy("%(name)s swings across in front of %(other)s."),
    Occurrence.FAILS_TO_CUT: gettext_lazy("%(name)s tries to cut off %(other)s, and cannot get past."),
    Occurrence.BRAKES: gettext_lazy("%(name)s brakes in time."),
    Occurrence.DODGES: gettext_lazy("%(name)s swerves round %(other)s, and gains a range."),
    Occurrence.DODGES_AND_STAYS: gettext_lazy(
        "%(name)s swerves round %(other)s and stays alongside, with a range in hand."
    ),
    Occurrence.USES_THE_RANGE: gettext_lazy("%(name)s uses the range that it had in hand."),
    Occurrence.RAMS_THROUGH: gettext_lazy("%(name)s smashes through %(other)s."),
    Occurrence.COLLIDES: gettext_lazy("%(name)s ploughs into %(other)s. Neither goes any further."),
    Occurrence.CRASHES: gettext_lazy("%(name)s leaves the road and crashes."),
    Occurrence.STOPS: gettext_lazy("%(name)s comes to a stop."),
    Occurrence.IS_WRECKED: gettext_lazy("%(name)s is scrap."),
    Occurrence.IS_DAMAGED: ngettext_lazy(
        "%(name)s takes %(number)d point of damage.", "%(name)s takes %(number)d points of damage.", "number"
    ),
    Occurrence.SHRUGS_IT_OFF: gettext_lazy("%(name)s only loses some paint."),
    Occurrence.LOSES_A_TYRE: gettext_lazy("%(name)s blows a tyre."),
    Occurrence.HAS_NO_DRIVER: gettext_lazy("%(name)s has nobody at the wheel, and rolls to a stop."),
    Occurrence.RUNS_AGAIN: gettext_lazy("%(name)s is moving again."),
    Occurrence.PURSUES: gettext_lazy("%(name)s is after %(other)s, %(number)d m behind."),
    Occurrence.GIVES_UP: gettext_lazy("%(name)s gives up the pursuit."),
    Occurrence.IS_ADJUSTED: gettext_lazy("The GM makes a change to %(name)s."),
    Occurrence.CHANGES_SIDES: gettext_lazy("%(name)s changes sides: %(side)s."),
    Occurrence.BOARDS: gettext_lazy("%(name)s jumps, and lands on %(other)s."),
    Occurrence.MISSES_THE_JUMP: gettext_lazy("%(name)s jumps for %(other)s, and lands on the road."),
    Occurrence.HOLDS_ON: gettext_lazy("%(name)s hangs on to %(other)s."),
    Occurrence.FALLS: gettext_lazy("%(name)s falls from %(other)s."),
    Occurrence.GETS_INSIDE: gettext_lazy("%(name)s gets the better of %(other)s, and climbs inside."),
    Occurrence.IS_THROWN_OFF: gettext_lazy("%(other)s throws %(name)s off."),
    Occurrence.GRAPPLES: gettext_lazy("%(name)s grapples with %(other)s, and neither gives way."),
    Occurrence.TAKES_THE_WHEEL: gettext_lazy("%(name)s takes the wheel of %(other)s."),
    Occurrence.RIDES: gettext_lazy("%(name)s now rides in %(other)s."),
    Occurrence.CLINGS: gettext_lazy("%(name)s now clings to %(other)s."),
    Occurrence.GETS_OFF: gettext_lazy("%(name)s is left on the road."),
    Occurrence.HAS_NO_CHANCE: gettext_lazy("%(name)s does not get the chance."),
    Occurrence.IS_READY: gettext_lazy("%(name)s has declared."),
    Occurrence.STUNT_GRADED: ngettext_lazy(
        "The GM gives the stunt of %(name)s %(number)d grade.",
        "The GM gives the stunt of %(name)s %(number)d grades.",
        "number",
    ),
    Occurrence.STUNT_REJECTED: gettext_lazy("The GM rejects the stunt of %(name)s."),
    Occurrence.WISHES: gettext_lazy("%(name)s: “%(text)s”."),
    Occurrence.WISH_POSSIBLE: gettext_lazy("The GM says that %(name)s can try it: “%(text)s”."),
    Occurrence.WISH_IMPOSSIBLE: gettext_lazy("The GM says that %(name)s cannot do it: “%(text)s”."),
    Occurrence.REOPENED: gettext_lazy("This phase can be declared again, with new dice."),
}


def word_event(event: e.Event, campaign: Campaign) -> str:
    match event:
        case e.Occurred(name, turn, other, number, text):
            words = TURNS[Occurrence.DRAWS_LEVEL if turn is Occurrence.PURSUES and not number else turn]
            values = {"name": name, "other": other, "number": number, "text": text}
            if turn is Occurrence.CHANGES_SIDES:
                values["side"] = word_side(str(number))
            return fit_articles(str(words % values), name, other)
        case e.SetOff(crews=crews):
            return " ".join(fit_articles(f"{crew.side}: {listed(crew.names)}.") for crew in crews)
        case e.Planned(name, plan, names):
            return f"{name}: {word_plan(plan, names)}."
        case e.PhasePlayed(cycle, phase):
            return _("Cycle %(number)d: %(phase)s") % {"number": cycle, "phase": PHASES[phase]}
        case e.Finished(ending):
            return word_ending(ending)
    return events.word_event(event, campaign)


def word_ending(ending: Ending) -> str:
    if ending.stopped:
        return _("Ended by the GM") + "."
    return (
        _("Clean away: %(names)s.") % {"names": listed(ending.escaped)}
        if ending.escaped
        else _("The chase is over.")
    )


def word_manoeuvre(manoeuvre: Manoeuvre, name: str) -> str:
    words = f"{GAMBITS[manoeuvre.gambit]}: {name}"
    return _("%(manoeuvre)s, if alongside") % {"manoeuvre": words} if manoeuvre.if_alongside else words


def _word_stunt(stunt: Stunt) -> str:
    words = ngettext("A stunt of %(grades)d grade", "A stunt of %(grades)d grades", stunt.grades)
    quoted = ": " + _("“%(text)s”") % {"text": stunt.text} if stunt.text else ""
    return words % {"grades": stunt.grades} + quoted


def word_plan(plan: Plan, names: Mapping[str, str]) -> str:
    parts = [
        _word_stunt(plan.stunt) if plan.stunt else "",
        word_declaration(plan.declaration, names) if plan.declaration else "",
        _("“%(text)s”") % {"text": plan.wish} if plan.wish else "",
        word_manoeuvre(plan.manoeuvre, names.get(plan.manoeuvre.car, "?")) if plan.manoeuvre else "",
    ]
    return " · ".join(filter(None, parts)) or _("Carry on")
