"""The account of a chase, as sentences. The rules are never run to word one."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy

from chases import events as e
from chases.events import Turn
from chases.plans import Manoeuvre, Plan, Stunt
from chases.state import Ending
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.articles import fit_articles
from rolnegro.common.wording.numbers import listed
from rolnegro.systems.sombra.chases.wording.terms import GAMBITS, PHASES, word_side
from rolnegro.systems.sombra.gunfights.wording import events
from rolnegro.systems.sombra.gunfights.wording.declarations import word_declaration

TURNS = {
    Turn.TRIES_STUNT: ngettext_lazy(
        "%(name)s tries a stunt of %(number)d grade: “%(text)s”.",
        "%(name)s tries a stunt of %(number)d grades: “%(text)s”.",
        "number",
    ),
    Turn.BLOCKS_THE_WAY: gettext_lazy("%(name)s gets through, and leaves the way blocked behind it."),
    Turn.PULLS_IT_OFF: gettext_lazy("%(name)s pulls it off cleanly."),
    Turn.IS_CLIPPED: gettext_lazy("%(name)s gets through, but takes a knock and loses speed."),
    Turn.IS_DIVERTED: gettext_lazy("%(name)s skids, and has to take another way."),
    Turn.BACKS_OUT: gettext_lazy("%(name)s thinks better of it at the last moment."),
    Turn.SCRAPES: gettext_lazy("%(name)s has a close call."),
    Turn.GAINS: gettext_lazy("%(name)s gains on %(other)s: %(number)d m."),
    Turn.LOSES_GROUND: gettext_lazy("%(name)s loses ground to %(other)s: %(number)d m."),
    Turn.KEEPS_UP: gettext_lazy("%(name)s stays %(number)d m behind %(other)s."),
    Turn.DRAWS_LEVEL: gettext_lazy("%(name)s is alongside %(other)s."),
    Turn.IS_BLOCKED: gettext_lazy("%(name)s finds the way blocked, and is out of the chase."),
    Turn.IS_LEFT_BEHIND: gettext_lazy("%(name)s loses sight of %(other)s."),
    Turn.RAMS_SIDE: gettext_lazy("%(name)s swerves into the side of %(other)s."),
    Turn.RAMS_REAR: gettext_lazy("%(name)s rams %(other)s from behind."),
    Turn.HOLDS_THE_ROAD: gettext_lazy("%(name)s holds the road."),
    Turn.CUTS_IN: gettext_lazy("%(name)s swings across in front of %(other)s."),
    Turn.FAILS_TO_CUT: gettext_lazy("%(name)s tries to cut off %(other)s, and cannot get past."),
    Turn.BRAKES: gettext_lazy("%(name)s brakes in time."),
    Turn.DODGES: gettext_lazy("%(name)s swerves round %(other)s, and gains a range."),
    Turn.DODGES_AND_STAYS: gettext_lazy(
        "%(name)s swerves round %(other)s and stays alongside, with a range in hand."
    ),
    Turn.USES_THE_RANGE: gettext_lazy("%(name)s uses the range that it had in hand."),
    Turn.RAMS_THROUGH: gettext_lazy("%(name)s smashes through %(other)s."),
    Turn.COLLIDES: gettext_lazy("%(name)s ploughs into %(other)s. Neither goes any further."),
    Turn.CRASHES: gettext_lazy("%(name)s leaves the road and crashes."),
    Turn.STOPS: gettext_lazy("%(name)s comes to a stop."),
    Turn.IS_WRECKED: gettext_lazy("%(name)s is scrap."),
    Turn.IS_DAMAGED: ngettext_lazy(
        "%(name)s takes %(number)d point of damage.", "%(name)s takes %(number)d points of damage.", "number"
    ),
    Turn.SHRUGS_IT_OFF: gettext_lazy("%(name)s only loses some paint."),
    Turn.LOSES_A_TYRE: gettext_lazy("%(name)s blows a tyre."),
    Turn.HAS_NO_DRIVER: gettext_lazy("%(name)s has nobody at the wheel, and rolls to a stop."),
    Turn.RUNS_AGAIN: gettext_lazy("%(name)s is moving again."),
    Turn.PURSUES: gettext_lazy("%(name)s is after %(other)s, %(number)d m behind."),
    Turn.GIVES_UP: gettext_lazy("%(name)s gives up the pursuit."),
    Turn.IS_ADJUSTED: gettext_lazy("The GM makes a change to %(name)s."),
    Turn.CHANGES_SIDES: gettext_lazy("%(name)s changes sides: %(side)s."),
    Turn.BOARDS: gettext_lazy("%(name)s jumps, and lands on %(other)s."),
    Turn.MISSES_THE_JUMP: gettext_lazy("%(name)s jumps for %(other)s, and lands on the road."),
    Turn.HOLDS_ON: gettext_lazy("%(name)s hangs on to %(other)s."),
    Turn.FALLS: gettext_lazy("%(name)s falls from %(other)s."),
    Turn.GETS_INSIDE: gettext_lazy("%(name)s gets the better of %(other)s, and climbs inside."),
    Turn.IS_THROWN_OFF: gettext_lazy("%(other)s throws %(name)s off."),
    Turn.GRAPPLES: gettext_lazy("%(name)s grapples with %(other)s, and neither gives way."),
    Turn.TAKES_THE_WHEEL: gettext_lazy("%(name)s takes the wheel of %(other)s."),
    Turn.RIDES: gettext_lazy("%(name)s now rides in %(other)s."),
    Turn.CLINGS: gettext_lazy("%(name)s now clings to %(other)s."),
    Turn.GETS_OFF: gettext_lazy("%(name)s is left on the road."),
    Turn.HAS_NO_CHANCE: gettext_lazy("%(name)s does not get the chance."),
    Turn.IS_READY: gettext_lazy("%(name)s has declared."),
    Turn.STUNT_GRADED: ngettext_lazy(
        "The GM gives the stunt of %(name)s %(number)d grade.",
        "The GM gives the stunt of %(name)s %(number)d grades.",
        "number",
    ),
    Turn.STUNT_REJECTED: gettext_lazy("The GM rejects the stunt of %(name)s."),
    Turn.WISHES: gettext_lazy("%(name)s: “%(text)s”."),
    Turn.WISH_POSSIBLE: gettext_lazy("The GM says that %(name)s can try it: “%(text)s”."),
    Turn.WISH_IMPOSSIBLE: gettext_lazy("The GM says that %(name)s cannot do it: “%(text)s”."),
    Turn.REOPENED: gettext_lazy("This phase can be declared again, with new dice."),
}


def word_event(event: e.Event, campaign: Campaign) -> str:
    match event:
        case e.Occurred(name, turn, other, number, text):
            words = TURNS[Turn.DRAWS_LEVEL if turn is Turn.PURSUES and not number else turn]
            values = {"name": name, "other": other, "number": number, "text": text}
            if turn is Turn.CHANGES_SIDES:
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
