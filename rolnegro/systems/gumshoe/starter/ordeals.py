"""Cards that are an Injury and a Shock at once."""

from django.utils.translation import gettext as _

from combat.card_rules.consequences import (
    PUSHES,
    Ban,
    Forbid,
    Gain,
    Lose,
    Modify,
    Regain,
    Trade,
)
from combat.card_rules.rules import Line, when, while_held
from combat.card_rules.triggers import (
    RECEIPT,
    DemandsTest,
    Moment,
    Pays,
)
from combat.cards import Severity
from rolnegro.decks.models import CardKind
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.starter import phrases
from rolnegro.systems.gumshoe.starter.shorthand import (
    INTERVAL,
    PRESENCE,
    SHED,
    Suit,
    first_aid,
    modifier,
    only,
    story,
)

_minor = Suit(CardKind.BOTH, Severity.MINOR)
_major = Suit(CardKind.BOTH, Severity.MAJOR)


def cards() -> list[CardDraft]:
    return [
        _major(
            _("Left for Dead"),
            _("You came round in an alley, with rain in your mouth. Part of you is still lying there."),
            modifier(-1),
            first_aid(5, Trade(_("Bad Dreams"))),
            story(phrases.PAYBACK, Trade(_("Strapped Up")), Regain(PUSHES)),
        ),
        _minor(
            _("Dragged Along the Street"),
            _("You lost a shoe, some skin and the respect of the neighbourhood."),
            when(RECEIPT, Lose("health")),
            modifier(-1, only("morale")),
            when(INTERVAL, SHED),
            nonlethal=True,
        ),
        _minor(
            _("Grey Overnight"),
            _("It lasted a moment and cost you a winter. Your knees have noticed too."),
            modifier(-1, only("athletics", "stability")),
            when(Pays(PUSHES), SHED),
            story(phrases.SLEEP, SHED),
        ),
        _major(
            _("A Wound That Whispers"),
            _("It does not bleed and it does not close. In the small hours you put a pillow over it."),
            modifier(-1),
            when(INTERVAL, Line(Lose("health", 2), 1, 3), Line(Lose("stability", 2), 4, 6)),
            first_aid(6, Trade(_("Fourteen Stitches")), Gain(_("Bad Dreams"))),
        ),
        _major(
            _("No Pulse"),
            _("The doctor tried both wrists, changed his stethoscope and asked you to leave."),
            while_held(Modify(-1, PRESENCE), Forbid(Ban.REFILLS, only("health"))),
            when(DemandsTest("health", 6, Moment.CHAPTER), Trade(_("Broth and Bed Rest"))),
            story(phrases.EXPLANATION, SHED),
            continuity=True,
        ),
    ]
