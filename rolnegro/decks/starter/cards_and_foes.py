"""The cards and foes that a new campaign starts with."""

from django.utils.translation import gettext as _

from combat.card_rules.consequences import Modify
from combat.card_rules.rules import while_held
from combat.cards import Severity
from combat.foes import TIERS
from combat.sheets import Named
from rolnegro.campaigns.write_path import Act
from rolnegro.decks.actions.cards import CardDraft, fill
from rolnegro.decks.actions.foes import FoeDraft, write_foe
from rolnegro.decks.models import Card, Code, Foe, Kind


def stock(act: Act) -> None:
    cards = {
        name: fill(Card(campaign=act.campaign, code=name if name in Code.values else ""), draft)
        for name, draft in _cards().items()
    }
    Card.objects.bulk_create(cards.values())
    keys = {name: card.key for name, card in cards.items()}
    for draft in _foes(keys):
        write_foe(Foe(campaign=act.campaign), draft)


def _cards() -> dict[str, CardDraft]:
    return {
        "bite": CardDraft(
            _("Infectious Bite"),
            Kind.INJURY,
            Severity.MINOR,
            _("It hardly bled. By midnight the tooth marks are hot, and a red line has started up your arm."),
            rules=(while_held(Modify(-1)),),
        ),
        "lip": CardDraft(
            _("Split Lip"),
            Kind.INJURY,
            Severity.MINOR,
            _("Everything tastes of small change. You will live, but every barman in town is going to ask."),
        ),
        "graze": CardDraft(
            _("Grazed by a Bullet"),
            Kind.INJURY,
            Severity.MINOR,
            _("An inch to the left and they would be drawing you in chalk. It was your good coat, too."),
            rules=(while_held(Modify(-1)),),
        ),
        "torn": CardDraft(
            _("Torn to the Bone"),
            Kind.INJURY,
            Severity.MAJOR,
            _(
                "You bind it with whatever is at hand and try not to look. Your fingers answer late, if at all."
            ),
            rules=(while_held(Modify(-2)),),
        ),
        "ribs": CardDraft(
            _("Broken Ribs"),
            Kind.INJURY,
            Severity.MAJOR,
            _("You breathe in instalments. Luckily, nobody around here is going to make you laugh."),
            rules=(while_held(Modify(-1)),),
        ),
        "lead": CardDraft(
            _("A Slug in the Gut"),
            Kind.INJURY,
            Severity.MAJOR,
            _(
                "You keep one hand pressed under your coat. You need a doctor, the kind who never asks questions."
            ),
            rules=(while_held(Modify(-2)),),
            counts_as=2,
        ),
        "shakes": CardDraft(
            _("The Shakes"),
            Kind.SHOCK,
            Severity.MINOR,
            _("It takes you three matches to light one cigarette. You blame the wind. There is no wind."),
            rules=(while_held(Modify(-1)),),
        ),
        Code.KILLING_MINOR: CardDraft(
            _("You Have Crossed a Red Line"),
            Kind.SHOCK,
            Severity.MINOR,
            _(
                "There were things that you would never do. The list is shorter now, and you hurry past mirrors."
            ),
        ),
        "steps": CardDraft(
            _("Footsteps on the Stairs"),
            Kind.SHOCK,
            Severity.MAJOR,
            _(
                "You sleep dressed, in a chair that faces the door. Every step in the building is coming for you."
            ),
            rules=(while_held(Modify(-1)),),
        ),
        Code.KILLING_MAJOR: CardDraft(
            _("Out of Control"),
            Kind.SHOCK,
            Severity.MAJOR,
            _("They had to drag you off. What keeps you awake is not what you did, but how easily it came."),
            rules=(while_held(Modify(-2)),),
        ),
        "dead": CardDraft(
            _("Left for Dead"),
            Kind.BOTH,
            Severity.MAJOR,
            _("You came round in an alley, with rain in your mouth. Part of you is still lying there."),
            rules=(while_held(Modify(-1)),),
        ),
    }


def _foes(keys: dict[str, str]) -> list[FoeDraft]:
    return [
        FoeDraft(
            _("The Loan Shark's Collectors"),
            TIERS["outmatched"],
            minor=[keys["lip"]],
            major=[keys["ribs"]],
            description=_(
                "Cheap suits, tight at the shoulders. They are paid to frighten people, and not enough to bleed."
            ),
            numbers=_("Three, and one waiting in the car"),
            intelligent=True,
            suggested_modifiers=(Named(_("They have been drinking"), -1), Named(_("A narrow alley"), 1)),
        ),
        FoeDraft(
            _("Scrapyard Dogs"),
            TIERS["even"],
            minor=[keys["bite"]],
            major=[keys["torn"]],
            description=_(
                "Nobody has fed them since the watchman went missing. They do not bark: it scares off the dinner."
            ),
            numbers=_("A pack of five"),
            never_surrenders=True,
            suggested_modifiers=(Named(_("They hunt in the dark"), 1), Named(_("Afraid of fire"), -2)),
        ),
        FoeDraft(
            _("The Man in the Grey Raincoat"),
            TIERS["vastly_superior"],
            minor=[keys["graze"], keys["shakes"]],
            major=[keys["lead"], keys["steps"]],
            description=_(
                "He comes in on the night train and leaves on the first one out. He takes off his hat before he shoots."
            ),
            numbers=_("One is enough"),
            never_surrenders=True,
            intelligent=True,
            suggested_modifiers=(Named(_("He chose the place"), 1), Named(_("Too many witnesses"), -1)),
        ),
    ]
