"""The kinds of field, and why a template is refused, in words."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.models import Campaign
from rolnegro.systems.free.rolls.wording import word_roll_error, word_unreadable
from rolnegro.systems.free.rules.checks import BadTemplate, Flaw
from rolnegro.systems.free.rules.limits import MAX_FIELDS, MAX_NAME, MAX_SECTIONS
from rolnegro.systems.free.rules.roll_checks import RollError
from rolnegro.systems.free.rules.templates import Field, Kind

KINDS = {
    Kind.NUMBER: pgettext_lazy("sheet", "Number"),
    Kind.COUNTER: pgettext_lazy("sheet", "Counter"),
    Kind.DERIVED: pgettext_lazy("sheet", "Derived value"),
    Kind.TICK: pgettext_lazy("sheet", "Tick box"),
    Kind.TEXT: pgettext_lazy("sheet", "Text"),
    Kind.LIST: pgettext_lazy("sheet", "List"),
}

FLAWS = {
    Flaw.TOO_MANY_SECTIONS: _("A sheet can have at most %(sections)d sections."),
    Flaw.TOO_MANY_FIELDS: _("A sheet can have at most %(fields)d fields."),
    Flaw.BAD_KEYS: _("Two parts of the sheet have the same key."),
    Flaw.BAD_NAME: _("“%(name)s” will not do as a name. A name is one line of 1 to %(letters)d characters."),
    Flaw.NAME_TAKEN: _(
        "The sheet already has something called “%(name)s”. Capitals and accents do not count."
    ),
    Flaw.NAME_IS_NOTATION: _("“%(name)s” would be read as a number or as dice. Choose another name."),
    Flaw.NO_FORMULA: _("“%(name)s” is a derived value, and needs a formula."),
    Flaw.NO_MAXIMUM: _("“%(name)s” is a counter, and needs a maximum."),
    Flaw.NOT_FOR_ITS_KIND: _("“%(name)s” has a formula or a start that its kind of field does not take."),
    Flaw.UNREADABLE: _("“%(name)s” cannot use “%(text)s”. %(why)s"),
    Flaw.UNKNOWN_NAME: _("“%(name)s” uses “%(text)s”, but no number on the sheet has that name."),
    Flaw.HAS_DICE: _("“%(name)s” cannot use “%(text)s”: only a roll can have dice."),
    Flaw.BAD_ROLL: _("The roll of “%(name)s” will not work. %(why)s"),
    Flaw.CYCLE: _("“%(name)s” would depend on itself: %(chain)s."),
    Flaw.STILL_NAMED: _("“%(name)s” is still used by %(others)s. Change that first."),
    Flaw.GONE: _("That part of the sheet has been removed since you opened this page."),
}


def _why(bad: BadTemplate) -> str:
    if isinstance(bad.error, RollError):
        return word_roll_error(bad.error)
    return word_unreadable(bad.error, bad.text) if bad.error else ""


def word_bad_template(bad: BadTemplate, campaign: Campaign) -> str:
    return FLAWS[bad.flaw] % {
        "name": next(iter(bad.names), ""),
        "others": ", ".join(bad.names[1:]),
        "chain": " → ".join(bad.names),
        "text": bad.text[:80],
        "why": _why(bad),
        "sections": MAX_SECTIONS,
        "fields": MAX_FIELDS,
        "letters": MAX_NAME,
    }


def word_field(field: Field) -> str:
    """Its kind, and how it is worked out."""
    parts = [str(KINDS[field.kind])]
    if field.formula:
        parts.append((_("up to %s") if field.kind is Kind.COUNTER else "= %s") % field.formula)
    if field.start:
        parts.append(_("starts at %s") % field.start)
    if field.roll:
        parts.append(_("rolls %s") % field.roll.notation)
    return " · ".join(parts)
