"""Major Shocks: they take a friend, a confession or a long time."""

from django.utils.translation import gettext as _

from combat.card_rules.consequences import (
    PUSHES,
    Ban,
    Extent,
    Forbid,
    Leave,
    Lose,
    Modify,
    SetContinuity,
    Trade,
)
from combat.card_rules.rules import Line, when, while_held
from combat.card_rules.triggers import (
    RECEIPT,
    AllyPays,
    DemandsTest,
    Moment,
    OffersTest,
    OwnTest,
    Pays,
    RequiredResult,
)
from combat.cards import Severity
from rolnegro.decks.models import CardKind
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.starter import phrases
from rolnegro.systems.gumshoe.starter.shorthand import (
    FOCUS,
    INTERVAL,
    PRESENCE,
    SCENARIO,
    SHED,
    Suit,
    modifier,
    only,
    or_else,
    pep_talk,
    story,
)

_card = Suit(CardKind.SHOCK, Severity.MAJOR)


def cards() -> list[CardDraft]:
    return [
        _card(
            _("Footsteps on the Stairs"),
            _(
                "You sleep dressed, in a chair that faces the door. Every step in the building is coming for you."
            ),
            while_held(Modify(-1), Forbid(Ban.REFILLS, only("stability"))),
            pep_talk(5, Trade(_("Bad Dreams"))),
            story(phrases.PAYBACK, SHED),
        ),
        _card(
            _("Out of Control"),
            _("They had to drag you off. What keeps you awake is not what you did, but how easily it came."),
            while_held(Modify(-2, PRESENCE), Forbid(Ban.PUSHES)),
            pep_talk(5, Trade(_("Remorse"))),
            story(phrases.AMENDS, SHED),
        ),
        _card(
            _("Your Nerve Is Gone"),
            _("You always took it for part of you. It turns out that it was on loan."),
            while_held(Forbid(Ban.SPENDS, only("fighting"))),
            pep_talk(4, Trade(_("A Brave Face"))),
            when(OwnTest(only("fighting"), RequiredResult.SUCCESS), SHED),
        ),
        _card(
            _("Down the Barrel"),
            _("It was small, round and very patient. You see it in keyholes and coffee cups."),
            modifier(-3, situation=phrases.AT_GUNPOINT),
            when(OffersTest("stability", 6), Trade(_("A Brave Face"))),
            story(phrases.PAYBACK, SHED),
        ),
        _card(
            _("You Talked"),
            _("You held out longer than most. That will be no comfort to the people you named."),
            when(RECEIPT, Lose(PUSHES, extent=Extent.ALL)),
            modifier(-1, PRESENCE),
            story(phrases.CONFESSION, Trade(_("Remorse"))),
            story(phrases.AMENDS, SHED),
        ),
        _card(
            _("Just One More"),
            _("You have it under control. You explain as much to the barman every morning."),
            modifier(-1, FOCUS),
            when(DemandsTest("morale", 4), SHED, or_else(Lose("health", 2)), times=2),
            when(SCENARIO, Line(SetContinuity(on=True), 1, 3)),
        ),
        _card(
            _("The Face on the Slab"),
            _("They lifted the sheet for three seconds. You have been looking ever since."),
            when(RECEIPT, Lose("stability", extent=Extent.DIE)),
            modifier(-1, PRESENCE),
            pep_talk(4, Trade(_("Bad Dreams"))),
        ),
        _card(
            _("Six Feet Under"),
            _("They dug you out in time, they say. Every room has had a lid since then."),
            modifier(-2, situation=phrases.DARK),
            modifier(-2, situation=phrases.CRAMPED),
            pep_talk(5, Trade(_("Bad Dreams"))),
        ),
        _card(
            _("Nobody Can Be Trusted"),
            _("Somebody sold you out. You go over your friends like a cashier who is short."),
            while_held(Forbid(Ban.PUSHES), Modify(-2, only("morale"))),
            when(AllyPays(PUSHES), SHED),
            when(Pays("stability", 3), Trade(_("A Brave Face"))),
        ),
        _card(
            _("Frozen"),
            _("You give the order and your legs ask for it in writing."),
            while_held(Forbid(Ban.TESTS, only("fighting", "driving"))),
            pep_talk(3, Trade(_("A Brave Face"))),
            when(INTERVAL, Trade(_("A Brave Face"))),
        ),
        _card(
            _("It Knows Your Name"),
            _("Not the one on your papers. The one that your mother used when nobody was listening."),
            modifier(-2, PRESENCE),
            story(phrases.EXPLANATION, SetContinuity(on=False)),
            when(Pays(PUSHES, 2), Trade(_("Bad Dreams"))),
            continuity=True,
        ),
        _card(
            _("The Tide Is Calling"),
            _("Every walk that you take ends at the quay. You had not planned any of them that way."),
            modifier(-2, situation=phrases.WATER),
            when(DemandsTest("stability", 5, Moment.CHAPTER), SHED, or_else(Trade(_("Up to Your Neck")))),
            pep_talk(5, Trade(_("Bad Dreams"))),
        ),
        _card(
            _("Up to Your Neck"),
            _("Last night you woke up standing on the slipway. Your shoes were on the quay, side by side."),
            modifier(-2),
            pep_talk(6, Trade(_("Bad Dreams"))),
            when(AllyPays(PUSHES), Trade(_("Bad Dreams"))),
            when(SCENARIO, Leave(dies=False)),
        ),
        _card(
            _("You Saw the Plans"),
            _(
                "For one second you understood what the city was built for. The streets all lead the same way."
            ),
            while_held(Modify(-2, only("stability", "morale")), Modify(2, only("sense_trouble"))),
            when(OffersTest("stability", 6), Trade(_("Bad Dreams")), wait=1),
            counts_as=2,
        ),
    ]
