"""What a card did, in words."""

from django.utils.translation import gettext as _

from combat.card_rules.consequences import AddTokens
from combat.card_rules.marks import Bookkeeping, Due
from combat.effects import Attach, Detach, Discard
from combat.hands.playing import Played
from rolnegro.campaigns.models import Campaign
from rolnegro.systems.gumshoe.cards.wording.rules import word_consequence, word_rule
from rolnegro.systems.gumshoe.sheets.wording import word_effect


def word_played(played: Played, campaign: Campaign) -> str:
    values = {"card": played.title, "faces": ", ".join(map(str, played.faces))}
    if played.due:
        return _("“%(card)s” calls for a roll. %(rule)s") % {
            **values,
            "rule": word_rule(played.due, campaign),
        }
    changes, cleared = list[str](), _("its tokens are removed")
    for effect in played.effects:
        if isinstance(effect, Discard) and effect.held.card.title == played.title:
            changes.append(_("it is discarded"))
        elif isinstance(effect, Attach) and not isinstance(effect.mark, Bookkeeping | Due):
            changes.append(word_consequence(effect.mark, campaign))
        elif isinstance(effect, Detach) and isinstance(effect.mark, AddTokens):
            changes += [] if cleared in changes else [cleared]
        elif not isinstance(effect, Detach):
            changes.append(word_effect(effect, campaign))
    sentence = (
        _("“%(card)s” rolls %(faces)s: %(changes)s.") if played.faces else _("“%(card)s”: %(changes)s.")
    )
    return sentence % {**values, "changes": " · ".join(changes) or _("nothing changes")}
