"""Cards to bring to a fight."""

from combat.card_rules.consequences import Lose, Modify, RaiseToll
from combat.card_rules.rules import when, while_held
from combat.card_rules.triggers import OwnTest
from combat.cards import Severity
from combat.sheet_edits import SheetEdit
from rolnegro.decks.models import CardKind
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.sheets.actions import adjust
from tests.factories import by
from tests.play.table import GM

GLARE = "a contraluz"
COSTLY_TESTS = when(OwnTest(), Lose("stability"))


def hold(table, name, title, *rules):
    gm = table.members[GM]
    card = save_card(by(gm), CardDraft(title, CardKind.SHOCK, Severity.MINOR, rules=rules))
    adjust(by(gm), table.keys[name], SheetEdit(), "Fuera de escena", deal=card)


def hold_a_dazzling_card(table, name):
    hold(table, name, "Deslumbrado", while_held(Modify(-2, situation=GLARE), RaiseToll()), COSTLY_TESTS)
