"""Major Injuries: they weigh on every fight, and treatment leaves something behind."""

from django.utils.translation import gettext as _

from combat.card_rules.consequences import (
    Ban,
    Extent,
    Forbid,
    Leave,
    Lose,
    Modify,
    RaiseToll,
    Trade,
)
from combat.card_rules.rules import when, while_held
from combat.card_rules.triggers import (
    RECEIPT,
    AllyPays,
    DemandsTest,
    OffersTest,
    OwnTest,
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
    SCENARIO,
    SHED,
    Suit,
    first_aid,
    modifier,
    only,
    or_else,
    story,
)

_card = Suit(CardKind.INJURY, Severity.MAJOR)


def cards() -> list[CardDraft]:
    return [
        _card(
            _("Torn to the Bone"),
            _(
                "You bind it with whatever is at hand and try not to look. Your fingers answer late, if at all."
            ),
            modifier(-2, PHYSICAL),
            first_aid(5, Trade(_("Fourteen Stitches"))),
        ),
        _card(
            _("Broken Ribs"),
            _("You breathe in instalments. Luckily, nobody around here is going to make you laugh."),
            while_held(Modify(-1, PHYSICAL), RaiseToll()),
            first_aid(4, Trade(_("Strapped Up"))),
        ),
        _card(
            _("A Slug in the Gut"),
            _(
                "You keep one hand pressed under your coat. You need a doctor, the kind who never asks questions."
            ),
            modifier(-2),
            first_aid(6, Trade(_("The Bullet Stays In"))),
            story(phrases.DOCTOR, Trade(_("Fourteen Stitches"))),
            counts_as=2,
        ),
        _card(
            _("Running a Fever"),
            _("The wallpaper is moving, and your late aunt has dropped in twice."),
            while_held(Modify(-1), Forbid(Ban.REFILLS, only("health"))),
            when(DemandsTest("health", 5), Trade(_("Broth and Bed Rest"))),
            story(phrases.DOCTOR, SHED),
        ),
        _card(
            _("Bleeding Out"),
            _("Anyone could follow you now. They would not have to walk far."),
            when(INTERVAL, Lose("health", extent=Extent.DIE)),
            first_aid(4, Trade(_("Fourteen Stitches"))),
            when(CHAPTER, Trade(_("The Last Pint"))),
        ),
        _card(
            _("The Last Pint"),
            _("It has stopped hurting, and you feel like a nap. Everyone keeps shouting your name."),
            modifier(-2),
            first_aid(5, Trade(_("Broth and Bed Rest"))),
            story(phrases.DOCTOR, Trade(_("Broth and Bed Rest"))),
            when(SCENARIO, Leave(dies=True)),
        ),
        _card(
            _("A Shattered Knee"),
            _("It made a noise like a walnut. You have started counting stairs."),
            while_held(Forbid(Ban.TESTS, only("athletics")), Modify(-1, only("fighting"))),
            first_aid(5, Trade(_("A Borrowed Cane"))),
            story(phrases.DOCTOR, Trade(_("A Borrowed Cane"))),
        ),
        _card(
            _("Seeing Double"),
            _("Twice the enemies, and the same pay. Hit the one on the left."),
            while_held(Modify(-2, FOCUS), Modify(-1, PHYSICAL)),
            first_aid(5, Trade(_("Broth and Bed Rest"))),
            when(TimePasses(48), SHED),
        ),
        _card(
            _("A Broken Arm"),
            _("You have a new elbow, a little below the old one."),
            modifier(-2, only("driving", "fighting", "mechanics")),
            first_aid(4, Trade(_("Strapped Up"))),
        ),
        _card(
            _("Burnt Raw"),
            _("Your shirt and your back have become one and the same. Even draughts hurt."),
            while_held(Modify(-1, PHYSICAL), RaiseToll(2)),
            first_aid(5, Trade(_("Strapped Up")), or_else(Lose("health"))),
        ),
        _card(
            _("Half the Harbour in Your Lungs"),
            _("They fished you out with a boathook. You are still coughing up diesel."),
            when(RECEIPT, Lose("athletics", extent=Extent.ALL)),
            modifier(-1, PHYSICAL),
            first_aid(4, Trade(_("Broth and Bed Rest"))),
        ),
        _card(
            _("Bitter Almonds"),
            _("You knew the smell at once. One breath too late."),
            modifier(-1),
            when(
                DemandsTest("health", 5),
                Trade(_("Broth and Bed Rest")),
                or_else(Lose("health", extent=Extent.DIE)),
            ),
            story(phrases.DOCTOR, SHED),
        ),
        _card(
            _("A Professional Beating"),
            _("Wet towels and a telephone directory. Not a mark that a judge could see."),
            when(RECEIPT, Lose("health", extent=Extent.DIE)),
            modifier(-1, PHYSICAL),
            when(AllyPays("first_aid", 2), Trade(_("Strapped Up"))),
            nonlethal=True,
        ),
        _card(
            _("A Skipped Beat"),
            _("It stopped, thought it over and carried on. It has not given a final answer."),
            when(OwnTest(PHYSICAL, RequiredResult.FAILURE), Lose("health", 2)),
            when(OffersTest("health", 6), Trade(_("Broth and Bed Rest"))),
            story(phrases.DOCTOR, SHED),
        ),
        _card(
            _("Crushed"),
            _("It took four men and a crowbar. Something inside you has been rearranged."),
            while_held(Forbid(Ban.SPENDS, PHYSICAL)),
            first_aid(6, Trade(_("A Borrowed Cane"))),
            story(phrases.DOCTOR, Trade(_("Strapped Up"))),
            counts_as=2,
        ),
    ]
