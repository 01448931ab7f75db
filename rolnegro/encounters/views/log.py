"""The list of fights, and a fight's Combat Log."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.common.live import LivePage
from rolnegro.encounters import log_posts, queries, reader_view, records
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.live.cursor import cursor
from rolnegro.scenes.live.rendering import render_game
from rolnegro.scenes.queries import is_owed_by

FIGHTS_TO_A_PAGE = 20


@require_safe
@for_members
def encounters(request: HttpRequest, reader: Reader) -> HttpResponse:
    accesses = access_to_all_scenes(reader)
    page = Paginator(queries.across_scenes(accesses), FIGHTS_TO_A_PAGE).get_page(request.GET.get("page"))
    shown = sorted(reader_view.of_each(accesses, list(page)), key=lambda one: one.is_over)
    return render(request, "encounters/list.html", {"encounter_views": shown, "page": page})


@require_safe
@for_members
def combat_log(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return render_game(request, reader, lambda: _log(reader, key, request.GET.get("page", "")))


def _log(reader: Reader, key: str, page: str) -> LivePage:
    encounter, access = queries.encounter(reader, key)

    def context() -> dict[str, Any]:
        encounter_view = reader_view.EncounterView(access, encounter)
        record = records.record(access, encounter)
        return {
            "encounter_view": encounter_view,
            "scene": access.scene,
            "log": log_posts.page_of(access, encounter, record, page),
            "poll_query": urlencode({"page": page}) if page else "",
            "undone": {entry.undoes.action_id for entry in record if entry.undoes},
            "owed": [prompt for prompt in encounter_view.awaited if is_owed_by(reader, prompt)],
        }

    return LivePage("encounters/log.html", cursor(reader, access), context)
