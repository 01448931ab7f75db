"""Encounters on a scene's page, and what moves that page's cursor."""

from datetime import datetime

from django.db.models import OuterRef, QuerySet, Subquery

from rolnegro.common.prepared import prepared
from rolnegro.encounters import queries
from rolnegro.encounters.answers import answer_in
from rolnegro.encounters.forms import ProposalForm
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.reader_view import Sight
from rolnegro.scenes.access import Access, Vantage
from rolnegro.scenes.queries import is_owed_by, open_prompts
from rolnegro.scenes.scene_page import Board


def boards(seat: Access) -> list[Board]:
    """The encounters under way, and those that are over but still ask something of the reader."""
    if not seat.is_present:
        return []
    prompts = open_prompts(seat)
    asking = {prompt.topic for prompt in prompts if is_owed_by(seat.reader, prompt)}
    return [_board(Sight(seat, encounter, prompts)) for encounter in queries.under_way(seat, asking)]


def _board(sight: Sight) -> Board:
    key, reader = sight.encounter.key, sight.seat.reader
    answers = {prompt: answer_in(sight, prompt) for prompt in sight.prompts if is_owed_by(reader, prompt)}
    return Board("encounters/in_scene.html", (sight, ProposalForm(sight, auto_id=f"{key}-%s")), key, answers)


def latest_steps(seat: Access) -> list[object]:
    """Each encounter's last entry that the reader may see and, while they follow it, whether it is paused."""
    return [
        (entry, switches if seat.is_present and ended is None else None)
        for entry, ended, *switches in _latest_steps(vantage=seat.vantage)
        if entry is not None
    ]


@prepared
def _latest_steps(
    *, vantage: Vantage
) -> QuerySet[Encounter, tuple[int | None, int | None, datetime | None, bool]]:
    entries = vantage.readable(CombatLogEntry).filter(encounter=OuterRef("pk")).order_by("-pk")
    found = Encounter.objects.filter(scene=vantage.scene_id).annotate(
        entry=Subquery(entries.values("sequence")[:1])
    )
    return found.order_by("pk").values_list("entry", "ended", "paused_at", "advances")
