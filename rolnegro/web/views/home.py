"""The reader's campaigns, and a campaign's scenes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import Reader
from rolnegro.characters.queries import awaiting_approval
from rolnegro.encounters.queries import encounters
from rolnegro.scenes import access, queries
from rolnegro.web.access import for_members


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    seats = Membership.objects.filter(user=request.user.pk, active=True).select_related("campaign")
    readers = [Reader(seat) for seat in seats.order_by("role", "campaign__title")]
    tables = [{"member": one.member, "owed": queries.owed_in_campaign(one).items()} for one in readers]
    return render(request, "home.html", {"tables": tables})


@require_safe
@for_members
def campaign(request: HttpRequest, reader: Reader) -> HttpResponse:
    owed, seats = queries.owed_in_campaign(reader), access.to_all_scenes(reader)
    story = [seat for seat in reversed(seats) if not seat.scene.out_of_character]
    rows = [
        {
            "scene": seat.scene,
            "latest": queries.last_post(seat),
            "owed": owed.get(seat.scene),
            "fighting": seat.is_present and encounters(seat).filter(ended=None).exists(),
        }
        for seat in (*story, *(seat for seat in seats if seat.scene.out_of_character))
    ]
    context = {
        "rows": rows,
        "has_story": bool(story),
        "awaiting_approval": awaiting_approval(reader) if reader.is_gm else None,
        "is_alone": reader.is_gm and reader.campaign.memberships.filter(active=True).count() == 1,
        "has_no_character": not (reader.is_gm or reader.is_spectator or reader.characters),
    }
    return render(request, "scenes/list.html", context)
