"""A hazard with a hidden difficulty, a test taken together, and a Push."""

from combat.cards import Severity
from rolnegro.decks.models import CardKind
from rolnegro.scenes.models import Post
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.hazards.actions import HazardDraft, save_hazard
from tests.factories import by
from tests.play.table import GM
from tests.play.tour import PROSE, Sending, senders


def write_hazard(table):
    """Stability at 4, which deals «Tos» or «Ahogo»."""
    gm = table.members[GM]
    minor = save_card(by(gm), CardDraft("Tos", CardKind.INJURY, Severity.MINOR))
    major = save_card(by(gm), CardDraft("Ahogo", CardKind.INJURY, Severity.MAJOR))
    return save_hazard(
        by(gm), HazardDraft("Humo negro", "stability", 4, [minor], [major], "Sale del sótano.")
    )


def every_form(table):
    answer, in_scene, _ = senders(table)
    lourdes, fabian = table.keys["Lourdes"], table.keys["Fabian"]

    yield in_scene(
        GM, "request_roll", kind="hazard", hazard=write_hazard(table), who=[fabian], hidden="on", body=PROSE
    )
    yield Sending(
        GM, "settle_test", (table.scene, Post.unfiltered.latest("pk").key), {"choice": "roll"}, (6,)
    )
    team = {"joint": "cooperation", "who": lourdes, "partners": [fabian]}
    yield in_scene("Lourdes", "team_up", ability="stability", difficulty="4", body=PROSE, **team)
    yield answer("Fabian", "join", spend="2", body=PROSE)
    yield answer("Lourdes", "test", 3, spend="0", body=PROSE)
    yield in_scene("Fabian", "spend_push", who=fabian, body=PROSE)
