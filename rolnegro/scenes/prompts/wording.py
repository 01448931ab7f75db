"""What each kind of prompt asks for, in a list of things owed."""

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

OWED: dict[str, StrOrPromise] = {
    "aid": pgettext_lazy("what is owed", "help with a card"),
    "break_tie": pgettext_lazy("what is owed", "break the tie"),
    "check": pgettext_lazy("what is owed", "make a requested roll"),
    "consent": pgettext_lazy("what is owed", "answer an offer"),
    "declare": pgettext_lazy("what is owed", "declare"),
    "free_action": pgettext_lazy("what is owed", "rule on a free action"),
    "resolve": pgettext_lazy("what is owed", "resolve the round"),
    "drive_on": pgettext_lazy("what is owed", "play the cycle"),
    "driverless": pgettext_lazy("what is owed", "find a driver"),
    "plan": pgettext_lazy("what is owed", "declare"),
    "roll_wish": pgettext_lazy("what is owed", "roll"),
    "stunt": pgettext_lazy("what is owed", "grade a stunt"),
    "wish": pgettext_lazy("what is owed", "rule on a free action"),
    "join": pgettext_lazy("what is owed", "follow or help"),
    "narrate": pgettext_lazy("what is owed", "narrate"),
    "oppose": pgettext_lazy("what is owed", "answer an opposed roll"),
    "order": pgettext_lazy("what is owed", "set the order"),
    "post": pgettext_lazy("what is owed", "write a post"),
    "reward": pgettext_lazy("what is owed", "choose a reward"),
    "roll": pgettext_lazy("what is owed", "roll"),
    "rule": pgettext_lazy("what is owed", "rule on proposals"),
    "spend": pgettext_lazy("what is owed", "declare a spend"),
    "test": pgettext_lazy("what is owed", "take a test"),
    "toll": pgettext_lazy("what is owed", "settle the Toll"),
    "vote": pgettext_lazy("what is owed", "vote"),
    "withdraw": pgettext_lazy("what is owed", "withdraw"),
}
