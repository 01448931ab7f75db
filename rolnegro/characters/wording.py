"""A change to a sheet, in words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.ledger import NoLongerFits
from rolnegro.characters.models import Character, Effect, LedgerLine
from rolnegro.characters.sheet_kinds import kind_of


def word_effect(effect: Effect, campaign: Campaign) -> str:
    return kind_of(effect).word_effect(effect, campaign)


def word_line(line: LedgerLine, campaign: Campaign) -> str:
    change = word_effect(line.effect, campaign)
    if line.after is None:
        return change
    return _("%(change)s, leaving %(number)d") % {"change": change, "number": line.after}


def word_misfit(misfit: NoLongerFits, campaign: Campaign) -> dict[str, list[tuple[str, str]]]:
    """The `lines` that an undo cannot simply reverse, and a correction's `changes`, each after a character's name."""

    def worded(changes: Iterable[tuple[Character, Effect]]) -> list[tuple[str, str]]:
        # A secret change and the one that its player is shown often read the same.
        return list(dict.fromkeys((who.name, word_effect(effect, campaign)) for who, effect in changes))

    coming = ((who, effect) for who, effects in misfit.changes.items() for effect in effects)
    return {
        "lines": worded((line.character, line.effect) for line in misfit.lines),
        "changes": worded(
            (who, effect) for who, effect in coming if not kind_of(effect).is_bookkeeping(effect)
        ),
    }


def word_entry(lines: Sequence[LedgerLine], reader: Reader) -> list[str]:
    """The lines of one entry in a sheet's history."""
    if not reader.is_gm:
        return [word_line(line, reader.campaign) for line in lines]
    return [
        words
        for kind, own in groupby(lines, lambda line: line.kind)
        for words in kind.word_for_gm([(line.effect, word_line(line, reader.campaign)) for line in own])
    ]
