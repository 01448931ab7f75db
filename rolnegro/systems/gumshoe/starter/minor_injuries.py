"""Minor Injuries: a nuisance, and soon over."""

from django.utils.translation import gettext as _

from combat.card_rules.consequences import (
    PUSHES,
    Ban,
    Forbid,
    Lose,
    RaiseToll,
    Trade,
)
from combat.card_rules.rules import Line, when, while_held
from combat.card_rules.triggers import (
    RECEIPT,
    AllyPays,
    DemandsTest,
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
    FOCUS,
    INTERVAL,
    PHYSICAL,
    PRESENCE,
    SHED,
    Suit,
    first_aid,
    modifier,
    next_test,
    only,
    story,
)

_card = Suit(CardKind.INJURY, Severity.MINOR)


def cards() -> list[CardDraft]:
    return [
        _card(
            _("Infectious Bite"),
            _("It hardly bled. By midnight the tooth marks are hot, and a red line has started up your arm."),
            modifier(-1, PHYSICAL),
            first_aid(4, SHED),
            when(CHAPTER, Line(Trade(_("Running a Fever")), 1, 2)),
        ),
        _card(
            _("Split Lip"),
            _("Everything tastes of small change. You will live, but every barman in town is going to ask."),
            when(RECEIPT, next_test(-1, PRESENCE)),
            when(INTERVAL, SHED),
        ),
        _card(
            _("Grazed by a Bullet"),
            _("An inch to the left and they would be drawing you in chalk. It was your good coat, too."),
            modifier(-1, PHYSICAL),
            first_aid(3, SHED),
        ),
        _card(
            _("Skinned Knuckles"),
            _("You should see the other fellow. Not a mark on him."),
            modifier(-1, only("fighting")),
            when(Pays("health"), SHED),
        ),
        _card(
            _("Twisted Ankle"),
            _("It holds as long as you stroll. This is a bad week for strolling."),
            modifier(-2, PHYSICAL, phrases.RUNNING),
            first_aid(4, SHED),
        ),
        _card(
            _("Winded"),
            _("You had a clever answer ready. It left with the rest of the air."),
            modifier(-1, PHYSICAL),
            when(OwnTest(PHYSICAL), SHED),
            nonlethal=True,
        ),
        _card(
            _("A Close Shave"),
            _("You never felt the razor. You are on your third handkerchief."),
            when(INTERVAL, Lose("health")),
            when(AllyPays("first_aid"), SHED),
            when(Pays("first_aid", 2), SHED),
        ),
        _card(
            _("Ringing Ears"),
            _("A telephone is ringing somewhere inside your head, and nobody picks up."),
            modifier(-2, only("sense_trouble")),
            when(TimePasses(6), SHED),
            nonlethal=True,
        ),
        _card(
            _("A Lungful of Smoke"),
            _("Twenty years of tobacco in two minutes, and none of the pleasure."),
            while_held(Forbid(Ban.SPENDS, only("athletics"))),
            when(OffersTest("health", 3), SHED),
        ),
        _card(
            _("Blistered Hands"),
            _("The handle was hotter than it looked. For a few days you have no fingerprints."),
            modifier(-1, only("driving", "mechanics")),
            first_aid(3, SHED),
        ),
        _card(
            _("Chilled to the Marrow"),
            _("Your shoes squelch and your teeth are sending a telegram."),
            modifier(-1, only("health", "stealth")),
            story(phrases.WARMTH, SHED),
            when(OffersTest("health", 5), SHED),
        ),
        _card(
            _("A Lump on the Head"),
            _("Your hat no longer fits. Neither do the last ten minutes."),
            modifier(-1, FOCUS),
            when(INTERVAL, Line(SHED, 3, 6)),
        ),
        _card(
            _("Broken Glass"),
            _("You glitter under the street lamps. What you need is tweezers and a mirror."),
            when(OwnTest(PHYSICAL, RequiredResult.FAILURE), Lose("health")),
            when(Pays("preparedness"), SHED),
            first_aid(3, SHED),
        ),
        _card(
            _("Cotton Wool Head"),
            _("The floor is a long way down and voices arrive by post."),
            modifier(-1),
            when(DemandsTest("health", 3), SHED),
            nonlethal=True,
        ),
        _card(
            _("Pins and Needles"),
            _("Your hand is at the end of your arm, as usual, but it belongs to somebody else."),
            when(RECEIPT, next_test(-2, FOCUS)),
            when(OwnTest(result=RequiredResult.SUCCESS), SHED, times=2),
        ),
        _card(
            _("Black and Blue"),
            _("Nothing is broken. They went over everything to make sure."),
            while_held(RaiseToll()),
            when(Pays("athletics", 2), SHED),
            story(phrases.SLEEP, SHED),
        ),
        _card(
            _("Five Cold Fingers"),
            _("It only touched your wrist. The marks are white, and frost forms on them at night."),
            when(RECEIPT, Lose("health", 2)),
            when(Pays(PUSHES), SHED),
            story(phrases.WARMTH, SHED),
        ),
    ]
