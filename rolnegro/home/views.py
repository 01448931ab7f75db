"""The reader's news, and a campaign's scenes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rolnegro.accounts.views.access import signed_in
from rolnegro.campaigns.models import Application, Role
from rolnegro.campaigns.queries import own_applications, pending_applications, seats
from rolnegro.chapters import recaps
from rolnegro.chapters.queries import known_through
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.page_access import for_members
from rolnegro.characters.queries import awaiting_approval, visible
from rolnegro.encounters.queries import scenes_with_encounter
from rolnegro.home.next_step import next_step
from rolnegro.home.sections import SceneRow, sections
from rolnegro.home.slots import ABOVE_SCENES
from rolnegro.pace.catching_up import offered
from rolnegro.pace.queries import with_absences
from rolnegro.scenes import many_scenes
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.ordering import scene_order
from rolnegro.scenes.unread import news


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    tables = news.for_user(user.pk)
    to_answer = list(pending_applications(*(table.reader.campaign for table in tables if table.reader.is_gm)))
    context = {
        "tables": tables,
        "absences": with_absences(user.pk),
        "to_catch_up": [table.reader for table in tables if offered(table.reader)],
        "to_answer": to_answer,
        "applied": own_applications(user.pk).filter(state=Application.State.PENDING)
        if user.has_applied
        else (),
        "owes": to_answer or any(table.owed or table.to_approve for table in tables),
        "backlogs": [backlog for table in tables for backlog in table.backlogs],
    }
    return render(request, "home/news.html", context)


@require_safe
@for_members
def campaign(request: HttpRequest, reader: Reader) -> HttpResponse:
    accesses = sorted(access_to_all_scenes(reader), key=lambda access: scene_order(access.scene))
    owed, backlogs, fighting = news.owed(accesses), news.backlogs(accesses), scenes_with_encounter(accesses)
    latest = {post.scene_id: post for post in many_scenes.last_posts(accesses)}
    scenes = [access.scene for access in accesses]
    rows = [
        SceneRow(one, latest.get(one.pk), owed.get(one), backlogs.get(one), one.pk in fighting)
        for one in scenes
    ]
    chapters = known_through(reader.campaign, scenes, reader.member.role)
    context = {
        "sections": sections(rows, chapters),
        "recaps": recaps.unread(chapters, reader.member),
        "notices": ABOVE_SCENES.filled(reader),
        "backlogs": list(backlogs.values()),
        "has_story": any(not scene.out_of_character for scene in scenes),
        "awaiting_approval": awaiting_approval(reader) if reader.is_gm else None,
        "is_alone": reader.is_gm and reader.campaign.memberships.filter(active=True).count() == 1,
        "applications": pending_applications(reader.campaign) if reader.is_gm else None,
        "next_step": next_step(reader, accesses),
    }
    return render(request, "home/scenes.html", context)


@require_safe
@for_members
def cover(request: HttpRequest, reader: Reader) -> HttpResponse:
    listed = visible(reader).filter(listed=True, status=Character.Status.APPROVED)
    context = {
        "directors": [seat.name for seat in seats(reader.campaign).filter(role=Role.GM)],
        "cast": sorted(listed, key=lambda one: (one.player_id is None, one.name.casefold())),
    }
    return render(request, "home/cover.html", context)
