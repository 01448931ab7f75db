"""Cards that roll, and the undo button as the GM finds it."""

import re

from combat.card_rules.consequences import Extent, Lose
from combat.card_rules.rules import when
from combat.card_rules.triggers import RECEIPT
from combat.cards import Severity
from combat.foes import Threat
from rolnegro.decks.models import CardKind
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.foes.actions import FoeDraft, save_foe
from tests.factories import by
from tests.play.pages import form_on
from tests.play.table import GM, text

LOSES_A_DIE = Lose("stability", extent=Extent.DIE)


def face_a_foe_whose_cards_roll(table, *consequences):
    """The dog again, but each of its cards costs a d6 of Stability on receipt, unless told otherwise."""
    gm, rules = table.members[GM], (when(RECEIPT, *(consequences or [LOSES_A_DIE])),)
    minor = save_card(by(gm), CardDraft("Susto", CardKind.INJURY, Severity.MINOR, rules=rules))
    major = save_card(by(gm), CardDraft("Pavor", CardKind.INJURY, Severity.MAJOR, rules=rules))
    table.foe = save_foe(by(gm), FoeDraft("El lobo", Threat(3, 4, 5, 1), [minor], [major]))


def press_undo(table):
    """Gives whether the panel had said that it brings new dice."""
    panel = table.get(GM, "direct_encounter", table.fight)
    warned = "Undo, with new dice" in text(panel)
    assert warned != ("keep their faces" in text(panel))
    table.do(GM, "undo", table.fight, **form_on(panel, "undo"))
    return warned


def announcements(table):
    """How many times a player reads of new dice, among the scene's latest posts."""
    return len(re.findall("rolled anew|new dice", table.read("Lourdes")))
