"""A change to a sheet, in words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import assert_never

from django.utils.translation import gettext as _

from combat.card_rules.marks import Bookkeeping, Due
from combat.effects import (
    Attach,
    Deal,
    Detach,
    Discard,
    FateChange,
    PoolChange,
    PushChange,
    RatingChange,
    Retract,
)
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.ledger import NoLongerFits, is_bookkeeping
from rolnegro.characters.models import Character, Effect, LedgerLine
from rolnegro.common.wording.numbers import signed
from rolnegro.systems.gumshoe.cards.wording.rules import word_consequence
from rolnegro.systems.gumshoe.terms import FATES
from rolnegro.systems.sombra.sheets.wording.ledger import word_sombra_effect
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
        case Attach() | Detach():
            return _word_mark(effect, campaign)
        case Retract():
            return _("A card is taken back") if effect.on else _("A card that was taken back returns")
    assert_never(effect)


def _word_mark(effect: Attach | Detach, campaign: Campaign) -> str:
    attached, values = isinstance(effect, Attach), {"card": effect.title}
    if isinstance(effect.mark, Bookkeeping):
        return _("“%(card)s” keeps its count") % values
    if isinstance(effect.mark, Due):
        return (
            _("“%(card)s” calls for a roll") if attached else _("No roll is owed for “%(card)s”")
        ) % values
    sentence = _("“%(card)s”, from now on: %(what)s") if attached else _("“%(card)s”, no longer: %(what)s")
    return sentence % {**values, "what": word_consequence(effect.mark, campaign)}


def word_line(line: LedgerLine, campaign: Campaign) -> str:
    change = word_effect(line.effect, campaign)
    if line.after is None:
        return change
    return _("%(change)s, leaving %(number)d") % {"change": change, "number": line.after}


def word_misfit(misfit: NoLongerFits, campaign: Campaign) -> dict[str, list[tuple[str, str]]]:
    """The `lines` that an undo cannot simply reverse, and a correction's `changes`, each after a character's name."""

    def worded(changes: Iterable[tuple[Character, Effect]]) -> list[tuple[str, str]]:
        # A wound's true and felt copies often read the same.
        return list(dict.fromkeys((who.name, word_effect(effect, campaign)) for who, effect in changes))

    coming = ((who, effect) for who, effects in misfit.changes.items() for effect in effects)
    return {
        "lines": worded((line.character, line.effect) for line in misfit.lines),
        "changes": worded((who, effect) for who, effect in coming if not is_bookkeeping(effect)),
    }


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
