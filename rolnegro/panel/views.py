"""The GM's panel: everything that waits for a ruling, and every sheet, on one page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.page_access import for_gms
from rolnegro.characters.queries import roster
from rolnegro.common.live import LivePage
from rolnegro.encounters import reader_view
from rolnegro.encounters.answers import answer_in
from rolnegro.encounters.controls import Controls
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.pace.queries import missed_deadlines
from rolnegro.panel.queries import awaiting_the_gm
from rolnegro.panel.summaries import summaries
from rolnegro.scenes.live.cursor import cursor
from rolnegro.scenes.live.rendering import render_game
from rolnegro.scenes.queries import is_owed_by


@require_safe
@for_gms
def panel(request: HttpRequest, reader: Reader) -> HttpResponse:
    def context() -> dict[str, Any]:
        characters = roster(reader)
        in_hand, outside = awaiting_the_gm(reader, characters)
        return {
            "encounter_controls": [_controls(encounter_view) for encounter_view in in_hand],
            "awaited_outside": sorted(outside, key=lambda prompt: prompt.scene_id),
            "offers_the_list": True,
            "members": missed_deadlines(reader.campaign),
            "awaiting_approval": [one for one in characters if one.status == Character.Status.SUBMITTED],
            **summaries(reader, characters),
        }

    return render_game(request, reader, lambda: LivePage("panel/panel.html", cursor(reader), context))


@require_safe
@for_gms
def direct_encounter(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    """The panel's controls for one encounter, which may be long over."""

    def context() -> dict[str, Any]:
        return {"controls": _controls(reader_view.of(reader, key))}

    return render_game(request, reader, lambda: LivePage("panel/encounter.html", cursor(reader), context))


def _controls(encounter_view: EncounterView) -> Controls:
    own = [prompt for prompt in encounter_view.prompts if is_owed_by(encounter_view.access.reader, prompt)]
    return Controls(encounter_view, tuple(answer_in(encounter_view, prompt) for prompt in own))
