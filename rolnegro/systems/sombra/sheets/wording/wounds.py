"""A wound, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rolnegro.common.wording.numbers import signed
from rolnegro.systems.sombra.terms import TERMS
from sombra.tables import Zone
from sombra.wounds import Wound


def word_wound(wound: Wound) -> str:
    """A wound in words: where it is, how bad it was, and the points that it costs now."""
    named = {
        "location": TERMS["location"][wound.location],
        "severity": TERMS["wound_severity"][wound.severity],
        "points": wound.lost,
    }
    if wound.lethal:
        return (
            ngettext(
                "%(location)s: %(severity)s wound, %(points)d point",
                "%(location)s: %(severity)s wound, %(points)d points",
                wound.lost,
            )
            % named
        )
    return (
        ngettext(
            "%(location)s: %(severity)s blow, %(points)d point",
            "%(location)s: %(severity)s blow, %(points)d points",
            wound.lost,
        )
        % named
    )


def wound_notes(wound: Wound) -> list[str]:
    """A wound's bleeding and its penalty, in words."""
    notes = []
    if wound.bleeds_every:
        bleeding = ngettext(
            "Bleeds a point every round",
            "Bleeds a point every %(rounds)d rounds",
            wound.bleeds_every,
        )
        notes.append(bleeding % {"rounds": wound.bleeds_every})
    elif wound.treated:
        notes.append(_("Treated"))
    if wound.penalty:
        hinders = {Zone.ARM: _("%(penalty)s with that arm"), Zone.LEG: _("%(penalty)s when moving")}
        penalty = hinders.get(wound.location.zone, _("%(penalty)s to physical actions"))
        notes.append(penalty % {"penalty": signed(wound.penalty)})
    return notes
