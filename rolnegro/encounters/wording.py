"""Proposals, rulings, undoing and ending, as sentences."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import DELETED_ACCOUNT
from rolnegro.characters.sheet_kinds import Standing
from rolnegro.common.wording.numbers import signed
from rolnegro.encounters.notes import Ended, FateChange, NewDice, Note, Proposed, Reopened, Ruled, Undone


def word_note(note: Note) -> str:
    match note:
        case Proposed(by, label, value, reason):
            values = {"name": by or DELETED_ACCOUNT, "label": label, "value": signed(value)}
            return _with(_("%(name)s proposes “%(label)s”, %(value)s.") % values, reason)
        case Ruled():
            return _with(_ruling(note), note.reason)
        case Reopened(label):
            return _("The GM reopens the proposal “%(label)s”.") % {"label": label}
        case Undone():
            return _with(_undoing(note), note.reason)
        case NewDice():
            return _("The GM orders new dice.")
        case Ended(corrected=True):
            return _("What it cost is given back, as far as the sheets still allow.")
        case Ended(refunded=True):
            return _("Everything that it cost is given back.")
        case Ended():
            return _("What it has cost stands.")


def word_coming_fall(fall: FateChange) -> str:
    dying = (
        _("%(name)s will be left dying.") if fall.by_wounds else _("%(name)s will be at death’s door again.")
    )
    warnings = {
        Standing.OUT: _("%(name)s will leave play."),
        Standing.DYING: dying,
        Standing.DEAD: _("%(name)s will die."),
    }
    return warnings[fall.fate] % {"name": fall.name}


def _fate_change(one: FateChange) -> str:
    dying = _("%(name)s is dying again.") if one.by_wounds else _("%(name)s is at death’s door again.")
    news = {
        Standing.IN_PLAY: _("%(name)s is still in play."),
        Standing.OUT: _("%(name)s leaves play."),
        Standing.DYING: dying,
        Standing.DEAD: _("%(name)s dies."),
    }
    return news[one.fate] % {"name": one.name}


def _undoing(note: Undone) -> str:
    parts = [*map(_fate_change, note.fates), _("The GM undoes a step.")]
    if note.corrected:
        parts.append(_("A sheet had changed since, so it was corrected as far as it could be."))
    if note.reopened:
        parts.append(_("Players can choose again."))
    if note.new_dice:
        parts.append(_("The dice will be rolled anew."))
    elif note.card_dice:
        parts.append(_("If a card asks again for a roll already made, it will be rolled anew."))
    return " ".join(parts)


def _ruling(note: Ruled) -> str:
    if note.value is None:
        return _("The GM rejects “%(label)s”.") % {"label": note.label}
    if note.proposed is None:
        sentence = _("The GM adds “%(label)s”, %(value)s.")
    elif note.proposed == note.value:
        sentence = _("The GM accepts “%(label)s”, %(value)s.")
    else:
        sentence = _("The GM changes “%(label)s” from %(proposed)s to %(value)s.")
    if note.target:
        sentence += " " + _("Only for %(target)s.")
    proposed = signed(note.proposed or 0)
    return sentence % {
        "label": note.label,
        "value": signed(note.value),
        "proposed": proposed,
        "target": note.target,
    }


def _with(sentence: str, reason: str) -> str:
    return (
        _("%(sentence)s Reason: %(reason)s") % {"sentence": sentence, "reason": reason}
        if reason
        else sentence
    )
