"""An undone phase or turn keeps its words for when it is played again."""

from django.db.models import Subquery

from rolnegro.common.richtext.cleaning import Html
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import Encounter
from rolnegro.scenes.access import Access


def undone_narration(of: Encounter, phase_key: str) -> Html:
    """The words with which this phase was last told, if that was undone."""
    kind = ENCOUNTER_KINDS[of.kind]
    undoings = of.unfiltered_entries.filter(
        undoes__command__data__code=kind.narrated_command, undoes__post__isnull=False
    )
    told = undoings.order_by("-pk").values_list("state", "undoes__post__body")
    return Html(
        next((body for state, body in told if kind.phase_key(kind.states.load(state)) == phase_key), "")
    )


def undone_words(of: Encounter, access: Access, code: str, who: str | None) -> Html:
    """The words that came with the last such command of this character, or of the GM, if it was undone."""
    own = of.unfiltered_entries.filter(command__data__code=code, command__data__who=who).order_by("-pk")
    post = access.posts.filter(pk=Subquery(own.values("post")[:1]), undone=True)
    return Html(post.values_list("body", flat=True).first() or "")
