"""An undone round, or phase of a chase, keeps the GM's narration for when it is played again."""

from rolnegro.encounters.kinds import KINDS
from rolnegro.encounters.models import Encounter
from rolnegro.richtext import Html


def undone_narration(of: Encounter, stage: str) -> Html:
    """The words with which this stage was last told, if that was undone."""
    kind = KINDS[of.kind]
    undoings = of.entries.filter(undoes__command__data__code="resolve", undoes__post__isnull=False)
    told = undoings.order_by("-pk").values_list("state", "undoes__post__body")
    return Html(next((body for state, body in told if kind.stage(kind.states.load(state)) == stage), ""))
