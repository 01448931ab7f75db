"""The GM's panel: what needs them, a line for each encounter, and the party."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.characters.queries import roster
from rolnegro.common.live import LivePage
from rolnegro.encounters import reader_view
from rolnegro.encounters.controls import Controls, own_answers
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.pace.queries import missed_deadlines
from rolnegro.panel.needs import NEEDS_THE_GM, InPlay
from rolnegro.panel.queries import awaiting_the_gm
from rolnegro.panel.summaries import summaries
from rolnegro.scenes.live.cursor import cursor
from rolnegro.scenes.live.rendering import render_game
from rolnegro.scenes.queries import is_owed_by


@require_safe
@for_gms
def panel(request: HttpRequest, reader: Reader, key: str = "") -> HttpResponse:
    """With a `key`, that encounter's line is open. It may be long over."""
    return render_game(
        request, reader, lambda: LivePage("panel/panel.html", cursor(reader), lambda: _context(reader, key))
    )


def _context(reader: Reader, key: str) -> dict[str, Any]:
    characters = roster(reader)
    in_hand, elsewhere = awaiting_the_gm(reader, characters)
    listed = {one.encounter.key: one for one in in_hand}
    if key and key not in listed:
        listed[key] = reader_view.of(reader, key)
    # What the open one needs is among its controls.
    closed = [one for one in in_hand if one.encounter.key != key]
    return {
        "needs": NEEDS_THE_GM.filled(InPlay(reader, characters, closed, elsewhere)),
        "encounter_views": list(listed.values()),
        "controls": _controls(listed[key]) if key else None,
        "awaited_outside": sorted(
            (one for one in elsewhere if not is_owed_by(reader, one)), key=lambda prompt: prompt.scene_id
        ),
        "members": missed_deadlines(reader.campaign),
        **summaries(reader, characters),
    }


def _controls(encounter_view: EncounterView) -> Controls:
    return Controls(encounter_view, tuple(own_answers(encounter_view).values()))
