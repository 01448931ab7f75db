"""What a Major card leaves once it is treated. All are Nonlethal, so that no cure is the final card."""

from django.utils.translation import gettext as _

from combat.card_rules.consequences import (
    Extent,
    Lose,
    Regain,
)
from combat.card_rules.rules import Line, when
from combat.card_rules.triggers import (
    RECEIPT,
    OffersTest,
    OwnTest,
    Pays,
    RequiredResult,
    TimePasses,
)
from combat.cards import Severity
from rolnegro.decks.models import CardKind
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.starter import phrases
from rolnegro.systems.gumshoe.starter.shorthand import (
    CHAPTER,
    INTERVAL,
    PHYSICAL,
    SHED,
    Suit,
    modifier,
    next_test,
    only,
    story,
)

_injury = Suit(CardKind.INJURY, Severity.MINOR)
_shock = Suit(CardKind.SHOCK, Severity.MINOR)


def cards() -> list[CardDraft]:
    return [
        _injury(
            _("Fourteen Stitches"),
            _("Not pretty, but they hold. No sudden movements, you are told, as if it were up to you."),
            when(OwnTest(PHYSICAL, RequiredResult.FAILURE, by=2), Lose("health", 2)),
            when(INTERVAL, SHED, wait=2),
            nonlethal=True,
        ),
        _injury(
            _("Strapped Up"),
            _("Three yards of sticking plaster are doing the work of your skeleton."),
            modifier(-1, only("athletics")),
            when(Pays("health", 2), SHED),
            when(TimePasses(24), SHED),
            nonlethal=True,
        ),
        _injury(
            _("Broth and Bed Rest"),
            _("The worst is over. You are prescribed a week in bed, and you take the broth."),
            modifier(-1, only("fighting")),
            story(phrases.SLEEP, SHED, Regain("health", 2)),
            when(OffersTest("health", 4), SHED),
            nonlethal=True,
        ),
        _injury(
            _("A Borrowed Cane"),
            _("The last owner has no more use for it. They can hear you coming a block away."),
            modifier(-1, only("athletics", "stealth")),
            when(CHAPTER, SHED),
            nonlethal=True,
        ),
        _injury(
            _("The Bullet Stays In"),
            _("Safer where it is, they say. It gives you a day’s notice of rain."),
            modifier(-1, only("health")),
            story(phrases.DOCTOR, SHED),
            continuity=True,
            nonlethal=True,
        ),
        _shock(
            _("Bad Dreams"),
            _("By day you are fine. It is the neighbours who complain."),
            when(INTERVAL, Line(Lose("stability"), 1, 2), Line(SHED, 4, 6)),
            story(phrases.CONFESSION, SHED),
            nonlethal=True,
        ),
        _shock(
            _("Remorse"),
            _("It hardly takes up any room. It sits at the foot of the bed and waits for you to wake."),
            modifier(-1, only("morale")),
            story(phrases.AMENDS, SHED, Regain("morale", extent=Extent.ALL)),
            when(Pays("morale", 2), SHED),
            nonlethal=True,
        ),
        _shock(
            _("A Brave Face"),
            _("You straighten your coat and say that it was nothing. Now you have to prove it."),
            when(RECEIPT, next_test(-1)),
            when(OwnTest(result=RequiredResult.SUCCESS), SHED),
            nonlethal=True,
        ),
    ]
