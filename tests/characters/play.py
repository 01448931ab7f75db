"""What play does to a sheet, without a scene."""

from combat.cards import Card, Harm, HeldCard, Severity
from rolnegro.campaigns.write_path import action
from rolnegro.characters import ledger
from rolnegro.characters.models import Cause
from tests.campaigns.table import fresh

CUT = Card("Deep cut", (Harm.INJURY,), Severity.MINOR, "It will not close.")


def cut(key):
    return HeldCard(key, CUT)


@action("test.play")
def play(act, character, *effects, reason=""):
    ledger.record(act, fresh(character), effects, Cause.ENCOUNTER, reason)
    return str(act.action.pk)


@action("test.undo")
def undo(act, played, *, partly=False):
    ledger.reverse(act, [int(played)], Cause.UNDO, "", partly=partly)
