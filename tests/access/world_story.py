"""The story moves on in the harbour, and one of Greta's cards answers."""

from combat.card_rules.consequences import Shed
from combat.card_rules.rules import Line, when
from combat.card_rules.triggers import Moment, Story
from combat.cards import Severity
from combat.hands.occasions import MomentPasses
from combat.sheet_edits import SheetEdit
from rolnegro.characters.audiences import Reader
from rolnegro.decks.models import CardKind
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.moving_on.actions import move_on
from rolnegro.systems.gumshoe.moving_on.occasions import in_play, preview
from rolnegro.systems.gumshoe.sheets.actions import adjust
from tests.access.markup import typed
from tests.access.roles import GM


def story(w):
    trigger, greta = Story(w.secret("story_trigger")), w.named("greta")
    rules = (when(trigger, Line(Shed(), 6, 6)),)
    card = save_card(
        w.by(GM), CardDraft(w.secret("triggered_card"), CardKind.SHOCK, Severity.MINOR, rules=rules)
    )
    adjust(w.by(GM), *greta, SheetEdit(), typed("Culpa"), deal=card)
    gm = Reader(w.members[GM])
    seen = preview(gm, in_play(gm), greta, trigger).key
    words = Words(w.secret("announcement"))
    w.keys["milestone"] = move_on(w.by(GM, 1), trigger, greta, seen, w.keys["harbour"], words)
    w.keys["an_interval"] = preview(gm, in_play(gm), greta, MomentPasses(Moment.INTERVAL)).key
