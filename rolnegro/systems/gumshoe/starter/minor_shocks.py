"""Minor Shocks: bad nerves, which company or a small success will settle."""

from django.utils.translation import gettext as _

from combat.card_rules.consequences import (
    PUSHES,
    AddTokens,
    Ban,
    CallTest,
    ClearTokens,
    CountAs,
    CutRefills,
    Extent,
    Forbid,
    ForbidDiscards,
    Gain,
    Hinder,
    Lose,
    LoseEach,
    LoseShared,
    LoseTested,
    Modify,
    Narrate,
    Recall,
    RefillOne,
    Regain,
    RemoveTokens,
    RenewTries,
    SetAside,
    ShedOther,
    Trade,
)
from combat.card_rules.measures import FACE, MISS, TOKENS, Condition, Counted, Measure
from combat.card_rules.rules import Line, when, while_held
from combat.card_rules.triggers import (
    RECEIPT,
    AllyPays,
    Chooses,
    DemandsTest,
    Exposes,
    MinutesPass,
    NextScenario,
    OffersTest,
    OtherCard,
    OthersPush,
    OthersTest,
    OwnTest,
    Pays,
    RequiredResult,
    SpendsPush,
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
    PRESENCE,
    SHED,
    Suit,
    modifier,
    next_test,
    only,
    or_else,
    pep_talk,
    story,
)

_card = Suit(CardKind.SHOCK, Severity.MINOR)
_SHOCKS = Measure(Counted.SHOCKS)


def cards() -> list[CardDraft]:
    return [
        _card(
            _("The Shakes"),
            _("It takes you three matches to light one cigarette. You blame the wind. There is no wind."),
            modifier(-1, FOCUS),
            when(OffersTest("stability", 4), SHED),
        ),
        _card(
            _("You Have Crossed a Red Line"),
            _(
                "There were things that you would never do. The list is shorter now, and you hurry past mirrors."
            ),
            modifier(-1, only("stability", "morale")),
            when(Pays(PUSHES), SHED),
            story(phrases.CONFESSION, SHED),
        ),
        _card(
            _("Wounded Pride"),
            _("They laughed. By tonight they will be telling it in every bar, with gestures."),
            modifier(-1, only("morale")),
            when(OwnTest(result=RequiredResult.SUCCESS, by=2), SHED),
            story(phrases.PAYBACK, SHED, Regain(PUSHES)),
            nonlethal=True,
        ),
        _card(
            _("Jumpy"),
            _("A cork pops and you are under the table. At least nothing gets past you."),
            while_held(Modify(-1, only("stability", "stealth")), Modify(1, only("sense_trouble"))),
            pep_talk(3, SHED),
        ),
        _card(
            _("Leave the Light On"),
            _("You grew out of that at seven. It has been waiting for you all this time."),
            modifier(-2, situation=phrases.DARK),
            when(Pays("preparedness"), SHED),
            pep_talk(4, SHED),
        ),
        _card(
            _("A Turned Stomach"),
            _("You thought that you had seen everything. You had also just had lunch."),
            when(RECEIPT, next_test(-2)),
            when(INTERVAL, SHED),
            nonlethal=True,
        ),
        _card(
            _("They Have Your Name"),
            _("He wrote it down slowly, and asked you how it was spelt."),
            modifier(-2, PRESENCE, phrases.POLICE),
            when(Pays(PUSHES), SHED),
            when(CHAPTER, SHED),
        ),
        _card(
            _("Cold Sweat"),
            _("Your voice is steady and so is your smile. Your shirt has confessed everything."),
            modifier(-1, PRESENCE),
            when(Pays("stability"), SHED),
        ),
        _card(
            _("That Tune"),
            _("Eight bars, round and round. This morning the milkman was whistling the ninth."),
            modifier(-1, only("sense_trouble", "stealth")),
            when(INTERVAL, Line(Lose("stability"), 1, 2), Line(SHED, 4, 6)),
        ),
        _card(
            _("Short of Air"),
            _("You loosen your collar and open a window. From now on you take the stairs."),
            modifier(-2, situation=phrases.CRAMPED),
            when(OffersTest("stability", 3), SHED),
        ),
        _card(
            _("A Sleepless Night"),
            _("You know every crack in the ceiling. One of them is new."),
            while_held(Forbid(Ban.REFILLS, PRESENCE)),
            story(phrases.SLEEP, SHED),
            when(Pays("health", 2), SHED),
        ),
        _card(
            _("Somebody Is Following You"),
            _("The same hat in three shop windows. It is a very common hat, you tell yourself."),
            modifier(-1, situation=phrases.ALONE),
            when(OffersTest("stealth", 4), SHED),
            when(CHAPTER, Line(Trade(_("Footsteps on the Stairs")), 1, 1)),
        ),
        _card(
            _("There Must Be an Explanation"),
            _(
                "A trick of the light, tiredness, something you ate. You have a list, and it is getting shorter."
            ),
            modifier(-1, only("stability")),
            story(phrases.EXPLANATION, SHED, Regain("stability", extent=Extent.DIE)),
            when(AllyPays("morale", 2), SHED),
        ),
        _card(
            _("The Missing Hour"),
            _("It was eleven, and then it was twelve. There is earth under your nails."),
            when(RECEIPT, Line(Lose(PUSHES), 1, 2), Line(Lose("preparedness", 2), 3, 6)),
            when(INTERVAL, SHED, wait=2),
        ),
        _card(
            _("Second Thoughts"),
            _("You check the lock, and then you check that you checked it."),
            when(OwnTest(FOCUS, before=True), Line(LoseTested(), 1, 3)),
            when(OffersTest("stability", 4), SHED),
        ),
        _card(
            _("Running on Coffee"),
            _("You can still be brilliant. The bill comes a minute later."),
            when(SpendsPush(), LoseEach(1, PRESENCE)),
            story(phrases.SLEEP, SHED),
        ),
        _card(
            _("A Short Fuse"),
            _("You count to ten, as you were taught. Lately you get as far as four."),
            when(RECEIPT, Line(Modify(-1, PRESENCE), per=TOKENS)),
            when(OwnTest(FOCUS, RequiredResult.FAILURE), CallTest()),
            when(DemandsTest("stability", 4, None), SHED, or_else(AddTokens())),
            story(phrases.SLEEP, ClearTokens()),
        ),
        _card(
            _("Going Over It Again"),
            _("You never throw a worry away. You might need it at four in the morning."),
            when(OtherCard(taken=False, cards=_SHOCKS), Line(Recall(), 1, 2)),
            story(phrases.CONFESSION, SHED, ShedOther(_SHOCKS)),
        ),
        _card(
            _("A Knot in the Stomach"),
            _("Nothing else will go down until it loosens, and it loosens one turn at a time."),
            when(RECEIPT, AddTokens(2), ForbidDiscards(_SHOCKS)),
            when(OffersTest("stability", 3), RemoveTokens(), Line(SHED, only_if=Condition(TOKENS, 0, 1))),
            when(TimePasses(1), RenewTries()),
        ),
        _card(
            _("Weak at the Knees"),
            _("You need to sit down for a minute. The kerb will do."),
            when(RECEIPT, Line(LoseShared(1, PRESENCE), per=MISS)),
            when(MinutesPass(30), SHED),
        ),
        _card(
            _("Bottled Up"),
            _("You are perfectly all right, and the next person who asks will be sorry."),
            while_held(Hinder("morale", 2)),
            when(Exposes(_("they ask once too often")), Lose("morale")),
            when(INTERVAL, CountAs(Counted.SHOCKS, 2), wait=2),
            when(
                Chooses(_("Let it all out")), Narrate(_("you say something that you cannot take back")), SHED
            ),
        ),
        _card(
            _("What Is the Point?"),
            _("You used to learn from your mistakes. Now you just file them."),
            while_held(Forbid(Ban.ADVANCEMENT)),
            when(NextScenario(), Lose(PUSHES)),
            story(phrases.CONFESSION, SHED),
            continuity=True,
        ),
        _card(
            _("Under a Cloud"),
            _("Somebody in this team is bad luck, and it is catching."),
            when(RECEIPT, Line(Modify(-2), only_if=Condition(FACE, 6, 6))),
            when(CHAPTER, SHED),
        ),
        _card(
            _("The Jonah"),
            _("Things go wrong around you. People have begun to notice."),
            when(Exposes(_("they team up with you")), Gain(_("Under a Cloud"), lent=True)),
            when(OthersTest(result=RequiredResult.SUCCESS, by=2), SHED),
            when(OthersPush(), Lose("morale")),
        ),
        _card(
            _("Running on Empty"),
            _("A night’s sleep hides it. The next bad moment brings it all back."),
            while_held(CutRefills()),
            story(phrases.SLEEP, SetAside()),
            when(OwnTest(only("stability"), RequiredResult.FAILURE), SetAside(on=False)),
            when(Pays(PUSHES), SHED, RefillOne(PRESENCE)),
        ),
    ]
