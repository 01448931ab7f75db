"""The starter bestiary, from the weakest up. Until it is stocked, a slot holds titles in place of keys."""

from django.utils.translation import gettext as _

from combat.foes import TIERS
from combat.sheets import Named
from rolnegro.systems.gumshoe.foes.actions import FoeDraft


def foes() -> list[FoeDraft]:
    return [*_small_fry(), *_professionals(), *_nightmares()]


def _small_fry() -> list[FoeDraft]:
    return [
        FoeDraft(
            _("Closing-Time Drunks"),
            TIERS["weak"],
            minor=[_("Skinned Knuckles")],
            major=[_("Seeing Double")],
            description=_(
                "They have lost at cards, at love and at the dogs. You are the first thing tonight that stands still."
            ),
            numbers=_("Four, holding each other up"),
            intelligent=True,
            suggested_modifiers=(Named(_("A slippery floor"), -1), Named(_("Broken bottles"), 1)),
        ),
        FoeDraft(
            _("Station Pickpockets"),
            TIERS["weak"],
            minor=[_("Winded"), _("Wounded Pride")],
            major=[_("A Broken Arm")],
            description=_(
                "One bumps, one lifts and one runs. They only fight if you catch the one who runs."
            ),
            numbers=_("Three, and none of them shaves yet"),
            intelligent=True,
            suggested_modifiers=(Named(_("Rush hour"), 1),),
        ),
        FoeDraft(
            _("Cellar Rats"),
            TIERS["weak"],
            minor=[_("Infectious Bite")],
            major=[_("Running a Fever")],
            description=_("They were here before the building, and they regard you as a delivery."),
            numbers=_("The floor is moving"),
            never_surrenders=True,
            suggested_modifiers=(Named(_("They hunt in the dark"), 1), Named(_("Afraid of fire"), -2)),
        ),
        FoeDraft(
            _("The Loan Shark's Collectors"),
            TIERS["outmatched"],
            minor=[_("Split Lip")],
            major=[_("Broken Ribs")],
            description=_(
                "Cheap suits, tight at the shoulders. They are paid to frighten people, and not enough to bleed."
            ),
            numbers=_("Three, and one waiting in the car"),
            intelligent=True,
            suggested_modifiers=(Named(_("They have been drinking"), -1), Named(_("A narrow alley"), 1)),
        ),
        FoeDraft(
            _("The Doorman at the Flamingo"),
            TIERS["outmatched"],
            minor=[_("Dragged Along the Street")],
            major=[_("Seeing Double")],
            description=_(
                "He went eleven rounds with the champion, and remembers four. Your name is not on the list."
            ),
            numbers=_("One, the width of the door"),
            intelligent=True,
            suggested_modifiers=(Named(_("A glass jaw"), -1),),
        ),
        FoeDraft(
            _("A Cashier with a Revolver"),
            TIERS["outmatched"],
            minor=[_("Ringing Ears"), _("Cold Sweat")],
            major=[_("Bleeding Out"), _("Down the Barrel")],
            description=_(
                "Thirty years without a mistake in the books, until you found it. He shoots with his eyes shut."
            ),
            numbers=_("One, with nothing left to lose"),
            intelligent=True,
            suggested_modifiers=(
                Named(_("Backed into a corner"), 1),
                Named(_("He has lost his glasses"), -1),
            ),
        ),
    ]


def _professionals() -> list[FoeDraft]:
    return [
        FoeDraft(
            _("Scrapyard Dogs"),
            TIERS["even"],
            minor=[_("Infectious Bite")],
            major=[_("Torn to the Bone")],
            description=_(
                "Nobody has fed them since the watchman went missing. They do not bark: it scares off the dinner."
            ),
            numbers=_("A pack of five"),
            never_surrenders=True,
            suggested_modifiers=(Named(_("They hunt in the dark"), 1), Named(_("Afraid of fire"), -2)),
        ),
        FoeDraft(
            _("The Barber’s Nephews"),
            TIERS["even"],
            minor=[_("A Close Shave")],
            major=[_("Bleeding Out")],
            description=_(
                "They learnt the trade on the customers who were behind with their payments. They smell of lotion."
            ),
            numbers=_("Three, all with the same parting"),
            intelligent=True,
            suggested_modifiers=(Named(_("A narrow alley"), 1), Named(_("Careful of their suits"), -1)),
        ),
        FoeDraft(
            _("Strikebreakers"),
            TIERS["even"],
            minor=[_("Black and Blue")],
            major=[_("A Shattered Knee")],
            description=_(
                "They come by lorry from another province, with pickaxe handles and a packed lunch."
            ),
            numbers=_("A lorryload"),
            intelligent=True,
            suggested_modifiers=(Named(_("They outnumber you"), 1), Named(_("They have not been paid"), -1)),
        ),
        FoeDraft(
            _("The Night Squad"),
            TIERS["superior"],
            minor=[_("A Lump on the Head"), _("They Have Your Name")],
            major=[_("A Professional Beating"), _("Your Nerve Is Gone")],
            description=_("The report is already typed. All that is missing is for you to resist."),
            numbers=_("Two pairs and an inspector"),
            intelligent=True,
            suggested_modifiers=(Named(_("More are on the way"), 1), Named(_("Too many witnesses"), -1)),
        ),
        FoeDraft(
            _("The Orderlies of Ward Nine"),
            TIERS["superior"],
            minor=[_("Cotton Wool Head")],
            major=[_("A Broken Arm"), _("Six Feet Under")],
            description=_(
                "Rubber soles and soft voices. They have a bed made up, with your name already on the chart."
            ),
            numbers=_("Three, and a syringe"),
            intelligent=True,
            suggested_modifiers=(
                Named(_("They have all the keys"), 1),
                Named(_("The patients are loose"), -2),
            ),
        ),
        FoeDraft(
            _("The Man in the Grey Raincoat"),
            TIERS["vastly_superior"],
            minor=[_("Grazed by a Bullet"), _("The Shakes")],
            major=[_("A Slug in the Gut"), _("Footsteps on the Stairs")],
            description=_(
                "He comes in on the night train and leaves on the first one out. He takes off his hat before he shoots."
            ),
            numbers=_("One is enough"),
            never_surrenders=True,
            intelligent=True,
            suggested_modifiers=(Named(_("He chose the place"), 1), Named(_("Too many witnesses"), -1)),
        ),
        FoeDraft(
            _("The Godmother’s Escort"),
            TIERS["vastly_superior"],
            minor=[_("Grazed by a Bullet"), _("Jumpy")],
            major=[_("Left for Dead")],
            description=_(
                "She paid for their first communion and has paid for their funerals. They would hate to waste it."
            ),
            numbers=_("Six, in mourning already"),
            never_surrenders=True,
            intelligent=True,
            suggested_modifiers=(Named(_("Submachine guns"), 1), Named(_("They must shield her"), -1)),
        ),
    ]


def _nightmares() -> list[FoeDraft]:
    return [
        FoeDraft(
            _("The Crew of the Santa Rita"),
            TIERS["overwhelming"],
            minor=[_("Five Cold Fingers")],
            major=[_("Half the Harbour in Your Lungs"), _("The Tide Is Calling")],
            description=_(
                "She went down with all hands nine years ago. On foggy nights they come ashore for their wages."
            ),
            numbers=_("Eleven, dripping"),
            never_surrenders=True,
            suggested_modifiers=(Named(_("High tide"), 1), Named(_("Far from the water"), -2)),
        ),
        FoeDraft(
            _("The Widow in the Mirror"),
            TIERS["overwhelming"],
            minor=[_("Grey Overnight")],
            major=[_("A Wound That Whispers")],
            description=_(
                "She stands behind you in every glass in the hotel. Each time she has taken off one more veil."
            ),
            numbers=_("One for each mirror"),
            never_surrenders=True,
            intelligent=True,
            suggested_modifiers=(Named(_("The mirrors are covered"), -2), Named(_("After midnight"), 1)),
        ),
        FoeDraft(
            _("The Landlord"),
            TIERS["unthinkable"],
            minor=[_("Five Cold Fingers"), _("There Must Be an Explanation")],
            major=[_("No Pulse")],
            description=_(
                "His signature is on every deed in the city since its founding. He has come about the arrears."
            ),
            numbers=_("There has only ever been one"),
            never_surrenders=True,
            intelligent=True,
            suggested_modifiers=(
                Named(_("You are under his roof"), 1),
                Named(_("You have the original lease"), -3),
            ),
        ),
        FoeDraft(
            _("What Lives Under the Last Stop"),
            TIERS["unthinkable"],
            minor=[_("Ringing Ears"), _("The Missing Hour")],
            major=[_("Crushed"), _("You Saw the Plans")],
            description=_(
                "The engineers did not dig that tunnel. They found it, and laid rails so as not to ask."
            ),
            numbers=_("You have not seen where it ends"),
            never_surrenders=True,
            suggested_modifiers=(
                Named(_("It is still half asleep"), -2),
                Named(_("The lights have failed"), 1),
            ),
        ),
    ]
