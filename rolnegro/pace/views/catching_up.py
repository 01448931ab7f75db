"""One page with what a character has seen since their player was last there."""

from datetime import datetime, time

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import render_form
from rolnegro.characters import missed_stretches, queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.page_access import for_members
from rolnegro.characters.slots import CharacterPage
from rolnegro.characters.wording import word_entry
from rolnegro.pace.catching_up import BEFORE_THE_POSTS, CatchUp, mark_caught_up, offered
from rolnegro.pace.forms.absences import SinceForm
from rolnegro.pace.slots import SHEETS_NOW
from rolnegro.scenes.unread import read_marks


@require_safe
@for_members
def catch_up(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character, form = queries.approved(reader, key), SinceForm(request.GET)
    starts = [key for key in request.GET.getlist("from") if key.isalnum()]
    missed = CatchUp(character, _since(character, form), starts)
    # Showing a post marks it as read, so the first page hands these on to the others.
    if reader.plays(character) and not request.GET.keys() & {"page", "since"}:
        missed.starts = missed.first_unread(reader.member)
    page = missed.page(request.GET.get("page"))
    runs, unread = missed.runs(page), read_marks.UnreadPosts()
    if request.method == "GET" and not reader.is_viewing_as:
        unread = read_marks.show_across_scenes(reader.member, [post for one in runs for post in one.posts])
        if not (page.has_next() or form.errors) and character in offered(reader):
            mark_caught_up(character)
    changes, has_earlier = missed.changes()
    return render_form(
        request,
        "pace/away/catch_up.html",
        form,
        character=character,
        missed=missed,
        page=page,
        runs=runs,
        first=[] if page.has_previous() else BEFORE_THE_POSTS.filled(missed),
        unread=unread,
        changes=[(lines[0], word_entry(lines, missed.eyes)) for lines in changes],
        has_earlier=has_earlier,
        sheets_now=SHEETS_NOW.filled(CharacterPage(missed.eyes, character)),
    )


def _since(character: Character, form: SinceForm) -> datetime | None:
    if form.is_valid() and (day := form.cleaned_data["since"]):
        return timezone.make_aware(datetime.combine(day, time()))
    now, player = timezone.now(), character.player
    is_away = player and player.is_away(character.campaign.date_of(now))
    gap = (
        missed_stretches.absence(player)
        if player and is_away
        else missed_stretches.latest(character, player, now)
    )
    return gap.since if gap else None
