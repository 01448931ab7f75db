"""The starter hazards. Until they are stocked, a slot holds titles in place of keys."""

from django.utils.translation import gettext as _

from rolnegro.systems.gumshoe.hazards.actions import HazardDraft


def hazards() -> list[HazardDraft]:
    return [*_to_the_body(), *_to_the_nerves()]


def _to_the_body() -> list[HazardDraft]:
    return [
        HazardDraft(
            _("A Rusty Fire Escape"),
            "athletics",
            3,
            minor=[_("Twisted Ankle")],
            major=[_("A Broken Arm")],
            description=_("It passed its last inspection, in exchange for a ham."),
        ),
        HazardDraft(
            _("The Gap Between Two Roofs"),
            "athletics",
            5,
            minor=[_("Twisted Ankle")],
            major=[_("A Shattered Knee")],
            description=_("Two yards across and five floors down. Think about the first figure."),
        ),
        HazardDraft(
            _("A Warehouse on Fire"),
            "athletics",
            4,
            minor=[_("Blistered Hands")],
            major=[_("Burnt Raw")],
            description=_("It was insured on Monday. Nobody told you that today was the day."),
        ),
        HazardDraft(
            _("The Tunnel Caves In"),
            "athletics",
            6,
            minor=[_("A Lungful of Smoke"), _("Short of Air")],
            major=[_("Crushed"), _("Six Feet Under")],
            description=_("First a trickle of dust on your hat. Then the street above."),
        ),
        HazardDraft(
            _("The Harbour in January"),
            "health",
            4,
            minor=[_("Chilled to the Marrow")],
            major=[_("Half the Harbour in Your Lungs")],
            description=_("Black water, a sodden overcoat and not a ladder in sight."),
        ),
        HazardDraft(
            _("A Drink on the House"),
            "health",
            5,
            minor=[_("Cotton Wool Head")],
            major=[_("Bitter Almonds")],
            description=_("In this place they have never given away so much as the time."),
        ),
        HazardDraft(
            _("No Brakes on the Coast Road"),
            "driving",
            5,
            minor=[_("Broken Glass")],
            major=[_("Broken Ribs"), _("Frozen")],
            description=_("The pedal goes to the floor. That explains the puddle in the garage."),
        ),
        HazardDraft(
            _("A Live Wire"),
            "mechanics",
            4,
            minor=[_("Pins and Needles")],
            major=[_("A Skipped Beat")],
            description=_("It is the red one or the black one. By this light they are both grey."),
        ),
        HazardDraft(
            _("A Parcel That Ticks"),
            "sense_trouble",
            6,
            minor=[_("Ringing Ears"), _("Jumpy")],
            major=[_("Burnt Raw")],
            description=_("No sender, and it is not your birthday."),
        ),
        HazardDraft(
            _("Searchlights in the Yard"),
            "stealth",
            4,
            minor=[_("Grazed by a Bullet")],
            major=[_("Bleeding Out")],
            description=_("Forty yards of gravel, and a sentry who is paid by results."),
        ),
    ]


def _to_the_nerves() -> list[HazardDraft]:
    return [
        HazardDraft(
            _("Identifying the Body"),
            "stability",
            3,
            minor=[_("A Turned Stomach")],
            major=[_("The Face on the Slab")],
            description=_(
                "It will only take a moment, says the attendant. He does not put down his sandwich."
            ),
        ),
        HazardDraft(
            _("The Third Degree"),
            "morale",
            5,
            minor=[_("A Sleepless Night")],
            major=[_("You Talked")],
            description=_("One lamp, one chair and the same question. They work in shifts, and you do not."),
        ),
        HazardDraft(
            _("A Friend’s Funeral"),
            "morale",
            4,
            minor=[_("A Sleepless Night")],
            major=[_("Just One More")],
            description=_(
                "Five mourners, and two of them are police. You were meant to go with him that night."
            ),
        ),
        HazardDraft(
            _("Your Room Has Been Searched"),
            "preparedness",
            4,
            minor=[_("Somebody Is Following You")],
            major=[_("Nobody Can Be Trusted")],
            description=_("Everything is in its place, only tidier. The lock was not forced."),
        ),
        HazardDraft(
            _("A Detail That Does Not Fit"),
            "sense_trouble",
            4,
            minor=[_("Second Thoughts")],
            major=[_("Nobody Can Be Trusted")],
            description=_("You had no doubts until a minute ago. Neither did the jury."),
        ),
        HazardDraft(
            _("The Third Night of a Stakeout"),
            "stability",
            3,
            minor=[_("Running on Coffee")],
            major=[_("Just One More")],
            description=_("Nobody has come or gone. The flask is empty, and so is the other flask."),
        ),
        HazardDraft(
            _("A Witness Who Enjoys It"),
            "morale",
            4,
            minor=[_("A Short Fuse")],
            major=[_("Out of Control")],
            description=_("He knows, he knows that you know, and he has all afternoon."),
        ),
        HazardDraft(
            _("Breaking the News"),
            "morale",
            5,
            minor=[_("Going Over It Again")],
            major=[_("The Face on the Slab")],
            description=_("She has laid the table for two, and asks if you will stay for supper."),
        ),
        HazardDraft(
            _("The Piano Misses You by a Yard"),
            "stability",
            4,
            minor=[_("Weak at the Knees")],
            major=[_("Frozen")],
            description=_("The rope was cut. It was a good piano, too."),
        ),
        HazardDraft(
            _("A Dressing-Down in Public"),
            "morale",
            4,
            minor=[_("Bottled Up")],
            major=[_("Out of Control")],
            description=_("The chief has left the door open, so that nobody misses a word."),
        ),
        HazardDraft(
            _("Your Second Partner’s Funeral"),
            "morale",
            4,
            minor=[_("The Jonah")],
            major=[_("The Face on the Slab")],
            description=_("The pew is full, but for the seats on either side of you."),
        ),
        HazardDraft(
            _("A Week of Double Shifts"),
            "stability",
            4,
            minor=[_("Running on Empty")],
            major=[_("Just One More")],
            description=_("The same desk, the same cold coffee, and the pile of files has not shrunk."),
        ),
        HazardDraft(
            _("The Culprit Walks Free"),
            "morale",
            5,
            minor=[_("What Is the Point?")],
            major=[_("Just One More")],
            description=_("A stamp was missing. He tips his hat to you on the courthouse steps."),
        ),
        HazardDraft(
            _("A Letter in Your Own Hand"),
            "stability",
            5,
            minor=[_("A Knot in the Stomach")],
            major=[_("It Knows Your Name")],
            description=_("You do not remember writing it. It is dated next Tuesday."),
        ),
        HazardDraft(
            _("The Dance Hall After Closing"),
            "stability",
            6,
            minor=[_("That Tune")],
            major=[_("Frozen")],
            description=_("It has been boarded up since the fire. The band has not heard."),
        ),
        HazardDraft(
            _("A Call from a Dead Line"),
            "stability",
            7,
            minor=[_("Leave the Light On")],
            major=[_("It Knows Your Name")],
            description=_("The telephone rings at ten past three. You are holding the end of the cord."),
        ),
        HazardDraft(
            _("The Floor That Is Not There"),
            "stability",
            8,
            minor=[_("The Missing Hour")],
            major=[_("You Saw the Plans")],
            description=_(
                "The building has six floors. The lift goes past the ninth, and begins to slow down."
            ),
        ),
    ]
