"""What a combatant means to do, and where they stand, in words."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from rolnegro.common.wording.numbers import listed, minus
from rolnegro.systems.sombra.terms import TERMS
from sombra.gear import Cover
from sombra.gunfight.declarations import Action, Declaration, Fallback, Heading, Movement, Pace, Verb
from sombra.gunfight.positions import Position

VERBS = {
    Verb.SHOOT: pgettext_lazy("action", "Shoot"),
    Verb.SWEEP: pgettext_lazy("action", "Concentrated burst"),
    Verb.SPREAD: pgettext_lazy("action", "Spread burst"),
    Verb.AIM: pgettext_lazy("action", "Aim"),
    Verb.STRIKE: pgettext_lazy("action", "Strike"),
    Verb.PARRY: pgettext_lazy("action", "Parry"),
    Verb.DODGE: pgettext_lazy("action", "Dodge a blow"),
    Verb.TAKE_COVER: pgettext_lazy("action", "Take cover"),
    Verb.RELOAD: pgettext_lazy("action", "Reload"),
    Verb.CLEAR: pgettext_lazy("action", "Clear the jam"),
    Verb.DRAW: pgettext_lazy("action", "Draw"),
    Verb.DRAW_OFF: pgettext_lazy("action", "Draw with the off hand"),
    Verb.AID: pgettext_lazy("action", "Give first aid"),
    Verb.FREE: pgettext_lazy("action", "Something else"),
}

MOVEMENTS = {
    Movement(Pace.HALF_WALK, Heading.CLOSER): gettext_lazy("Step closer"),
    Movement(Pace.HALF_WALK, Heading.AWAY): gettext_lazy("Step away"),
    Movement(Pace.HALF_WALK, Heading.ACROSS): gettext_lazy("Step across the line of fire"),
    Movement(Pace.RUN, Heading.CLOSER): gettext_lazy("Run closer"),
    Movement(Pace.RUN, Heading.AWAY): gettext_lazy("Run away"),
    Movement(Pace.RUN, Heading.ACROSS): gettext_lazy("Run across the line of fire"),
}

PACES = {
    Pace.HALF_WALK: gettext_lazy("Step to a point on the map"),
    Pace.RUN: gettext_lazy("Run to a point on the map"),
}

PACES_TO = {
    Pace.HALF_WALK: gettext_lazy("Step to a point %(where)s"),
    Pace.RUN: gettext_lazy("Run to a point %(where)s"),
}

FALLBACKS = {
    Fallback.NEXT_TARGET: gettext_lazy("Attack the nearest enemy"),
    Fallback.HOLD: gettext_lazy("Hold fire"),
    Fallback.TAKE_COVER: pgettext_lazy("action", "Take cover"),
}


def word_verb(action: Action, names: Mapping[str, str]) -> str:
    weapon = names.get(action.weapon, "")
    if not action.weapon and action.verb in (Verb.STRIKE, Verb.PARRY):
        weapon = _("bare hands")
    return f"{VERBS[action.verb]} ({weapon})" if weapon else str(VERBS[action.verb])


def word_action(action: Action, names: Mapping[str, str]) -> str:
    if action.verb is Verb.FREE:
        return _("“%(text)s”") % {"text": action.text}
    words = word_verb(action, names)
    if action.targets:
        words += ": " + listed(names.get(key, "?") for key in action.targets)
    return f"{words}, {TERMS['location'][action.called]}" if action.called else words


def word_movement(movement: Movement, where: str = "") -> str:
    """`where` is its destination in words, if the reader may know it."""
    if where:
        return PACES_TO[movement.pace] % {"where": where}
    return str(PACES[movement.pace] if movement.to else MOVEMENTS[movement])


def word_declaration(declaration: Declaration, names: Mapping[str, str], where: str = "") -> str:
    moves = [word_movement(declaration.movement, where)] if declaration.movement else []
    return " · ".join([*moves, *(word_action(one, names) for one in declaration.actions)]) or _("Wait")


def word_shelter(cover: Cover) -> str:
    return _("well covered") if cover.full else _("half covered")


def word_cover(position: Position) -> str:
    """What someone is behind, or could get behind."""
    if position.cover is None:
        return _("in the open")
    values = {"cover": position.cover.name, "sheltered": word_shelter(position.cover)}
    if position.in_cover:
        return _("%(sheltered)s (%(cover)s)") % values
    return _("in the open (nearby: %(cover)s)") % values


def word_bearing(position: Position) -> str:
    """How someone stands, without the metres."""
    return " · ".join([word_cover(position), *[_("crossing the line of fire")] * position.crossing])


def word_position(position: Position) -> str:
    """A point on a map is not told, since it may be under the reader's fog."""
    if position.point:
        return " · ".join([_("placed on the map"), *[_("crossing the line of fire")] * position.crossing])
    return " · ".join([_("at %(metres)s m") % {"metres": minus(position.at)}, word_bearing(position)])
