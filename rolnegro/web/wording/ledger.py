"""A change to a sheet, in words."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from django.utils.translation import gettext as _

from combat.effects import Deal, Discard, FateChange, PoolChange, PushChange, RatingChange
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Effect, LedgerLine
from rolnegro.web.wording.numbers import signed
from rolnegro.web.wording.sombra_ledger import word_sombra_effect
from rolnegro.web.wording.terms import FATES
from sombra import effects as sombra_effects


def word_effect(effect: Effect, campaign: Campaign) -> str:
    if isinstance(effect, sombra_effects.Effect):
        return word_sombra_effect(effect, campaign)
    match effect:
        case PoolChange(ability, by):
            return f"{campaign.ability_name(ability)} {signed(by)}"
        case RatingChange(ability, by):
            return _("%(ability)s rating %(by)s") % {
                "ability": campaign.ability_name(ability),
                "by": signed(by),
            }
        case PushChange(by):
            return _("Pushes %(by)s") % {"by": signed(by)}
        case Deal(held):
            return _("Takes “%(card)s”") % {"card": held.card.title}
        case Discard(held):
            return _("Discards “%(card)s”") % {"card": held.card.title}
        case FateChange(before, after):
            return _("From “%(before)s” to “%(after)s”") % {"before": FATES[before], "after": FATES[after]}
    assert_never(effect)


def word_line(line: LedgerLine, campaign: Campaign) -> str:
    change = word_effect(line.effect, campaign)
    if line.after is None:
        return change
    return _("%(change)s, leaving %(number)d") % {"change": change, "number": line.after}


def word_entry(lines: Sequence[LedgerLine], reader: Reader) -> list[str]:
    """A GM reads a wound's true and felt changes as one line if they agree, and otherwise each by its name."""
    worded = [(_felt(line.effect), word_line(line, reader.campaign)) for line in lines]
    if not reader.is_gm:
        return [words for felt, words in worded]
    agreed = Counter(words for felt, words in worded if felt) & Counter(
        words for felt, words in worded if felt is False
    )
    unmatched, entry = {True: agreed.copy(), False: agreed.copy()}, []
    for felt, words in worded:
        if felt is None:
            entry.append(words)
        elif unmatched[felt][words]:
            unmatched[felt][words] -= 1
            entry += [] if felt else [words]
        else:
            entry.append(
                (_("%(change)s (as it is felt)") if felt else _("%(change)s (the hidden truth)"))
                % {"change": words}
            )
    return entry


def _felt(effect: Effect) -> bool | None:
    """None for anything but a wound."""
    return effect.felt if isinstance(effect, sombra_effects.WoundChange) else None
