"""The account of a gunfight, as sentences. The rules are never run to word one."""

from typing import assert_never

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.articles import fit_articles
from rolnegro.common.wording.numbers import listed, minus, signed
from rolnegro.systems.sombra.gunfights.wording.declarations import word_declaration, word_position
from rolnegro.systems.sombra.terms import TERMS
from sombra.gunfight import events as e
from sombra.gunfight.declarations import Heading, Pace, Verb
from sombra.gunfight.events import Deed
from sombra.sheets import Condition
from sombra.tables import Severity

DEEDS = {
    Deed.JOINS: gettext_lazy("%(name)s joins the fight."),
    Deed.IS_SURPRISED: gettext_lazy("It takes %(name)s by surprise."),
    Deed.APPEARS: gettext_lazy("%(name)s comes into view."),
    Deed.VANISHES: gettext_lazy("%(name)s slips out of sight."),
    Deed.FLEES: gettext_lazy("%(name)s flees."),
    Deed.SURRENDERS: gettext_lazy("%(name)s surrenders."),
    Deed.IS_READY: gettext_lazy("%(name)s has declared."),
    Deed.IS_UPDATED: gettext_lazy("The wounds of %(name)s have changed."),
    Deed.MUST_DECIDE: gettext_lazy("The standing declaration of %(name)s no longer holds."),
    Deed.HITS: gettext_lazy("%(name)s fires and hits %(other)s."),
    Deed.MISSES: gettext_lazy("%(name)s fires at %(other)s and misses."),
    Deed.HITS_COVER: gettext_lazy("%(name)s fires at %(other)s, and the cover stops it."),
    Deed.PIERCES_COVER: gettext_lazy("%(name)s hits %(other)s through the cover."),
    Deed.SPRAYS: gettext_lazy("%(name)s sprays the area with a burst."),
    Deed.SWEEPS: gettext_lazy("%(name)s opens up with a concentrated burst."),
    Deed.STOPS_BURST: gettext_lazy("%(name)s cuts the burst short."),
    Deed.CANNOT_STOP: gettext_lazy("%(name)s cannot stop the burst."),
    Deed.RUNS_DRY: gettext_lazy("%(name)s runs out of rounds."),
    Deed.JAMS: gettext_lazy("The gun of %(name)s jams."),
    Deed.RUINS: gettext_lazy("The gun of %(name)s breaks for good."),
    Deed.BACKFIRES: gettext_lazy("It bursts in the hand of %(name)s."),
    Deed.STRIKES: gettext_lazy("%(name)s lands a blow on %(other)s."),
    Deed.SWINGS: gettext_lazy("%(name)s swings at %(other)s and misses."),
    Deed.IS_PARRIED: gettext_lazy("%(name)s swings at %(other)s, who parries."),
    Deed.IS_DODGED: gettext_lazy("%(name)s swings at %(other)s, who dodges."),
    Deed.AIMS: gettext_lazy("%(name)s takes aim at %(other)s."),
    Deed.TAKES_COVER: gettext_lazy("%(name)s takes cover."),
    Deed.DRAWS: gettext_lazy("%(name)s draws a weapon."),
    Deed.RELOADS: gettext_lazy("%(name)s reloads."),
    Deed.WORKS_ON_JAM: gettext_lazy("%(name)s struggles with the jam."),
    Deed.CLEARS_JAM: gettext_lazy("%(name)s clears the jam."),
    Deed.AIDS: gettext_lazy("%(name)s treats a wound of %(other)s."),
    Deed.FAILS_TO_AID: gettext_lazy("%(name)s tries to treat %(other)s, in vain."),
    Deed.AIDS_SELF: gettext_lazy("%(name)s treats their own wound."),
    Deed.FAILS_TO_AID_SELF: gettext_lazy("%(name)s tries to treat their own wound, in vain."),
    Deed.TRIES: gettext_lazy("%(name)s: “%(thing)s”."),
    Deed.MANAGES: gettext_lazy("%(name)s manages it: “%(thing)s”."),
    Deed.FAILS: gettext_lazy("%(name)s does not manage it: “%(thing)s”."),
    Deed.MAY_TRY: gettext_lazy("The GM allows the free action of %(name)s."),
    Deed.MAY_NOT_TRY: gettext_lazy("The GM does not allow the free action of %(name)s."),
    Deed.SWITCHES_TARGET: gettext_lazy("%(name)s turns on %(other)s instead."),
    Deed.HOLDS: gettext_lazy("%(name)s has lost the target, and holds."),
    Deed.IS_THWARTED: gettext_lazy("%(name)s cannot do what was declared."),
    Deed.OPENS_DOOR: gettext_lazy("%(name)s opens a door."),
    Deed.STOPS_SHORT: gettext_lazy("%(name)s finds the way barred, and stops."),
    Deed.IS_BLOCKED: gettext_lazy("%(name)s has a wall or a door in the way of %(other)s."),
    Deed.DROPS: gettext_lazy("%(name)s drops a weapon."),
    Deed.IS_STUNNED: ngettext_lazy(
        "It stuns %(name)s for %(number)d round.", "It stuns %(name)s for %(number)d rounds.", "number"
    ),
    Deed.IS_PUSHED: ngettext_lazy(
        "The impact drives %(name)s back, and stuns for %(number)d round.",
        "The impact drives %(name)s back, and stuns for %(number)d rounds.",
        "number",
    ),
    Deed.IS_FLOORED: ngettext_lazy(
        "The impact floors %(name)s, who cannot act for %(number)d round.",
        "The impact floors %(name)s, who cannot act for %(number)d rounds.",
        "number",
    ),
    Deed.LOSES: ngettext_lazy(
        "%(name)s loses %(number)d hit point.", "%(name)s loses %(number)d hit points.", "number"
    ),
    Deed.BLEEDS: ngettext_lazy(
        "%(name)s bleeds away %(number)d hit point.", "%(name)s bleeds away %(number)d hit points.", "number"
    ),
}
_QUOTING = (Deed.TRIES, Deed.MANAGES, Deed.FAILS)

ROLLS = {
    None: gettext_lazy("%(name)s rolls %(total)s, needing %(target)d or less."),
    Verb.PARRY: gettext_lazy("%(name)s tries to parry, and rolls %(total)s, needing %(target)d or less."),
    Verb.DODGE: gettext_lazy("%(name)s tries to dodge, and rolls %(total)s, needing %(target)d or less."),
}

WOUNDS = {
    (None, True): gettext_lazy("No harm done to %(name)s (%(location)s)."),
    (None, False): gettext_lazy("No harm done to %(name)s (%(location)s)."),
    (Severity.TRIVIAL, True): gettext_lazy("%(name)s is grazed (%(location)s)."),
    (Severity.LIGHT, True): gettext_lazy("%(name)s takes a light wound (%(location)s)."),
    (Severity.GRAVE, True): gettext_lazy("%(name)s takes a grave wound (%(location)s)."),
    (Severity.TRIVIAL, False): gettext_lazy("%(name)s takes a knock (%(location)s)."),
    (Severity.LIGHT, False): gettext_lazy("%(name)s takes a hard blow (%(location)s)."),
    (Severity.GRAVE, False): gettext_lazy("%(name)s takes a crushing blow (%(location)s)."),
}

CONDITIONS = {
    Condition.UP: gettext_lazy("%(name)s comes round."),
    Condition.UNCONSCIOUS: gettext_lazy("%(name)s falls unconscious."),
    Condition.DYING: gettext_lazy("%(name)s goes down, dying."),
    Condition.DEAD: gettext_lazy("%(name)s dies."),
}

MOVES = {
    (Pace.HALF_WALK, Heading.CLOSER): gettext_lazy("%(name)s steps %(metres)d m closer."),
    (Pace.HALF_WALK, Heading.AWAY): gettext_lazy("%(name)s backs away %(metres)d m."),
    (Pace.HALF_WALK, Heading.ACROSS): gettext_lazy("%(name)s steps to one side."),
    (Pace.RUN, Heading.CLOSER): gettext_lazy("%(name)s runs %(metres)d m closer."),
    (Pace.RUN, Heading.AWAY): gettext_lazy("%(name)s runs %(metres)d m away."),
    (Pace.RUN, Heading.ACROSS): gettext_lazy("%(name)s runs across the line of fire."),
}

MOVES_TO_A_POINT = {
    Pace.HALF_WALK: gettext_lazy("%(name)s moves %(metres)d m."),
    Pace.RUN: gettext_lazy("%(name)s runs %(metres)d m."),
}

STAGES = {
    e.RoundStatus.PLAYED: gettext_lazy("Round %(number)d."),
    e.RoundStatus.HELD: gettext_lazy("Round %(number)d is held back."),
    e.RoundStatus.REOPENED: gettext_lazy("Round %(number)d can be declared again, with new dice."),
}


def word_event(event: e.Event, campaign: Campaign) -> str:
    match event:
        case e.Did():
            return _word_deed(event)
        case e.Started() | e.Placed() | e.Declared() | e.Round() | e.Ended():
            return _word_the_course(event)
        case e.Moved(name, movement, metres):
            sentence = (
                MOVES_TO_A_POINT[movement.pace] if movement.to else MOVES[movement.pace, movement.heading]
            )
            return str(sentence) % {"name": name, "metres": metres}
        case e.Threw(name, rolled, defence):
            check = rolled.check
            values = {"name": name, "total": minus(check.total), "target": check.target}
            return str(ROLLS[defence]) % values
        case e.Hurt(name, location, severity, lethal):
            return str(WOUNDS[severity, lethal]) % {"name": name, "location": TERMS["location"][location]}
        case e.Reckoned():
            return _word_the_reckoning(event)
        case e.Became(name, condition):
            return str(CONDITIONS[condition]) % {"name": name}
    assert_never(event)


def _word_deed(did: e.Did) -> str:
    """A deed as a sentence. A weapon, a cover or a side goes in brackets, so it needs no article.

    In an attack they follow the attacker, so that the weapon is not taken for the target's.
    """
    name, aside = (
        did.name or _("Someone unseen"),
        f" ({did.thing})" if did.thing and did.deed not in _QUOTING else "",
    )
    has_other = "%(other)s" in DEEDS[did.deed]
    values = {
        "name": name + aside * has_other,
        "thing": did.thing,
        "other": did.other or _("someone unseen"),
        "number": did.number,
    }
    sentence = fit_articles(str(DEEDS[did.deed] % values), did.other)
    return f"{sentence.removesuffix('.')}{aside}." if aside and not has_other else sentence


def _word_the_course(event: e.Started | e.Placed | e.Declared | e.Round | e.Ended) -> str:
    match event:
        case e.Started(sides=sides):
            return " ".join(f"{lineup.side}: {listed(lineup.names)}." for lineup in sides)
        case e.Placed(name, position):
            return f"{name}: {word_position(position)}."
        case e.Declared(name, declaration, names):
            return f"{name}: {word_declaration(declaration, names)}."
        case e.Round(number, stage):
            return str(STAGES[stage]) % {"number": number}
        case e.Ended(stopped=True):
            return _("Ended by the GM") + "."
        case e.Ended(standing):
            return (
                _("Left standing: %(side)s.") % {"side": standing} if standing else _("The fighting is over.")
            )
    assert_never(event)


def _word_the_reckoning(hit: e.Reckoned) -> str:
    blow = hit.blow
    steps = [
        _("%(points)d rolled") % {"points": blow.rolled},
        _("ammunition %(points)s") % {"points": signed(blow.ammunition)} if blow.ammunition else "",
        _("halved") if blow.halved else "",
        _("cover −%(points)d") % {"points": blow.cover} if blow.cover else "",
        _("armour −%(points)d") % {"points": hit.armour} if hit.armour else "",
    ]
    values = {"damage": hit.damage, "steps": ", ".join(filter(None, steps)), "impact": blow.impact}
    if any(steps[1:]) or hit.damage != blow.rolled:
        sentence = _("Damage %(damage)d (%(steps)s). Impact %(impact)d.") % values
    else:
        sentence = _("Damage %(damage)d. Impact %(impact)d.") % values
    if hit.hidden and hit.severity:
        values = {"hidden": hit.hidden, "severity": TERMS["wound_severity"][hit.severity]}
        sentence += " " + _("Hidden: %(hidden)d. It is really %(severity)s.") % values
    return sentence
