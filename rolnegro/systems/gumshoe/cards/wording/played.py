"""What a card did, in words."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from combat.card_rules.consequences import AddTokens, Consequence, Narrate, RemoveTokens, RenewTries, SetAside
from combat.card_rules.marks import Bookkeeping, Due, Tried
from combat.effects import Attach, Detach, Discard, Effect
from combat.hands.playing import Played
from rolnegro.campaigns.models import Campaign
from rolnegro.systems.gumshoe.cards.wording.rules import word_consequence, word_rule
from rolnegro.systems.gumshoe.sheets.wording import word_effect


def word_played(played: Played, campaign: Campaign) -> str:
    values = {
        "card": played.title or _("Another character’s card"),
        "faces": ", ".join(map(str, played.faces)),
    }
    if played.due:
        return _("“%(card)s” calls for a roll. %(rule)s") % {
            **values,
            "rule": word_rule(played.due, campaign),
        }
    changes = list[str]()
    for effect in played.effects:
        if isinstance(effect, Discard) and effect.held.card.title == played.title:
            changes.append(_("it is discarded"))
        elif isinstance(effect, Attach) and not isinstance(effect.mark, Bookkeeping | Due | AddTokens):
            changes.append(word_consequence(effect.mark, campaign))
        elif isinstance(effect, Detach) and isinstance(effect.mark, SetAside):
            changes.append(word_consequence(SetAside(on=False), campaign))
        elif not (isinstance(effect, Detach) or _tokens(effect)):
            changes.append(word_effect(effect, campaign))
    changes += [word_consequence(one, campaign) for one in _summed_up(played.effects)]
    changes += [word_consequence(Narrate(text), campaign) for text in played.told]
    sentence = (
        _("“%(card)s” rolls %(faces)s: %(changes)s.") if played.faces else _("“%(card)s”: %(changes)s.")
    )
    return sentence % {**values, "changes": " · ".join(changes) or _("nothing changes")}


def _summed_up(effects: Sequence[Effect]) -> Iterator[Consequence]:
    """Tokens and tries come and go as several marks, but are told once."""
    if tokens := sum(map(_tokens, effects)):
        yield AddTokens(tokens) if tokens > 0 else RemoveTokens(-tokens)
    if any(isinstance(one, Detach) and isinstance(one.mark, Tried) for one in effects):
        yield RenewTries()


def _tokens(effect: Effect) -> int:
    if not (isinstance(effect, Attach | Detach) and isinstance(effect.mark, AddTokens)):
        return 0
    return effect.mark.points if isinstance(effect, Attach) else -effect.mark.points
