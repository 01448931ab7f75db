"""Encounters on a scene's page, and what moves that page's cursor."""

from django.db.models import OuterRef, QuerySet, Subquery

from rolnegro.common.prepared import prepared
from rolnegro.encounters import queries
from rolnegro.encounters.controls import Controls, own_answers
from rolnegro.encounters.forms import ProposalForm
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.access import Access, ReadFilter, read_once
from rolnegro.scenes.queries import is_owed_by, open_prompts
from rolnegro.scenes.scene_page import Board


def boards(access: Access) -> list[Board]:
    """The encounters under way, and those that are over but still ask something of the reader.

    The GM also keeps one whose end is the scene's last post, to undo that or carry on from it.
    Beside one that is under way, those that are over only ask, and are not drawn.
    """
    views = views_under_way(access)
    all_are_over = all(one.is_over for one in views)
    return [_board(one, is_drawn=all_are_over or not one.is_over) for one in views]


@read_once
def views_under_way(access: Access) -> list[EncounterView]:
    if not access.is_present:
        return []
    prompts = open_prompts(access)
    asking = {prompt.topic for prompt in prompts if is_owed_by(access.reader, prompt)}
    # A player's cursor has listed them already.
    if not (access.reader.is_gm or any(one.ended is None or one.key in asking for one in _all(access))):
        return []
    return [EncounterView(access, encounter, prompts) for encounter in queries.under_way(access, asking)]


def _board(encounter_view: EncounterView, *, is_drawn: bool) -> Board:
    key, reader = encounter_view.encounter.key, encounter_view.access.reader
    answers = own_answers(encounter_view)
    if not is_drawn:
        return Board("", None, key, answers)
    if reader.is_gm:
        return Board("encounters/directing/board.html", Controls(encounter_view), key, answers)
    proposal = ProposalForm(encounter_view, auto_id=f"{key}-%s")
    return Board("encounters/board.html", (encounter_view, proposal), key, answers)


def latest_steps(access: Access) -> list[object]:
    """Each encounter's last entry that the reader may see, and whether those that they follow are paused."""
    entries = [vars(one)["last_entry"] for one in _known(access)]
    return [entries, [(one.paused_at, one.advances) for one in followed(access)]]


def followed(access: Access) -> list[Encounter]:
    """The encounters under way in a scene that the reader is in. It adds no query to a cursor."""
    return [one for one in _known(access) if access.is_present and one.ended is None]


def _known(access: Access) -> list[Encounter]:
    return [one for one in _all(access) if vars(one)["last_entry"] is not None]


@read_once
def _all(access: Access) -> list[Encounter]:
    return _with_last_entries(read_filter=access.read_filter)


@prepared
def _with_last_entries(*, read_filter: ReadFilter) -> QuerySet[Encounter]:
    entries = read_filter.readable(CombatLogEntry).filter(encounter=OuterRef("pk")).order_by("-pk")
    found = Encounter.objects.filter(scene=read_filter.scene_id).only(
        "key", "ended", "paused_at", "advances", "has_plans"
    )
    return found.annotate(last_entry=Subquery(entries.values("sequence")[:1])).order_by("pk")
