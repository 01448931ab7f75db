"""An undone phase or turn keeps its words for when it is played again."""

from typing import Any

from django.db.models import QuerySet, Subquery

from rolnegro.common.prepared import prepared
from rolnegro.common.richtext.cleaning import Html
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.scenes.access import Access, ReadFilter
from rolnegro.scenes.models import Post
from rolnegro.scenes.passages.reading import to_edit, unfiltered_text
from rolnegro.scenes.posts.paging import completed, flagged


def undone_narration(of: Encounter, phase_key: str) -> Html:
    """The words with which this phase was last told, if that was undone. They are for the GM."""
    kind = ENCOUNTER_KINDS[of.kind]
    told = _undone_posts(of.pk, code=kind.narrated_command)
    post = next((post for state, post in told if kind.phase_key(kind.states.load(state)) == phase_key), None)
    return unfiltered_text(Post.unfiltered.get(pk=post)) if post else Html()


@prepared
def _undone_posts(encounter_id: int, *, code: str | None) -> QuerySet[CombatLogEntry, tuple[Any, Any]]:
    """Each undone post of this command, latest first, with the whole state that an undo always stores."""
    undoings = CombatLogEntry.unfiltered.filter(
        encounter=encounter_id, undoes__command__data__code=code, undoes__post__isnull=False
    )
    return undoings.order_by("-pk").values_list("state", "undoes__post")


def undone_words(of: Encounter, access: Access, code: str, who: str | None) -> Html:
    """The words that came with the last such command of this character, or of the GM, if it was undone."""
    if not (undone := _undone_post(of.pk, read_filter=access.read_filter, code=code, who=who)):
        return Html()
    return to_edit(access.reader, completed(access, undone)[0])


@prepared
def _undone_post(encounter_id: int, *, read_filter: ReadFilter, code: str, who: str | None) -> QuerySet[Post]:
    entries = CombatLogEntry.unfiltered.filter(encounter=encounter_id)
    own = entries.filter(command__data__code=code, command__data__who=who).order_by("-pk")
    return flagged(read_filter).filter(pk=Subquery(own.values("post")[:1]), undone=True)
