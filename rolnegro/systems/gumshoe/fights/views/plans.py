"""A character's plan for a group fight. Its player makes it, and the GM may read it."""

from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.page_access import for_members
from rolnegro.common.forms.stories import RICH, words_of
from rolnegro.common.richtext.cleaning import has_passage
from rolnegro.common.richtext.plain import as_html
from rolnegro.encounters import reader_view
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.links import scene_url
from rolnegro.systems.gumshoe.fights.actions import planning
from rolnegro.systems.gumshoe.fights.forms.plans import PlanForm
from rolnegro.systems.gumshoe.fights.kind import GroupFight
from rolnegro.systems.gumshoe.fights.plans import may_plan, plan_of
from rolnegro.systems.gumshoe.fights.wording.plans import word_plan


@for_members
def fight_plan(request: HttpRequest, reader: Reader, key: str, who: str) -> HttpResponse:
    encounter_view, character = _fighter(reader, key, who)
    plan, is_theirs = plan_of(reader, encounter_view.encounter, character), may_plan(reader, character)
    if request.method == "POST" and not is_theirs:
        raise Http404
    back = scene_url(encounter_view.access)
    form = PlanForm(encounter_view, character, plan, posted(request))
    page = {"encounter_view": encounter_view, "character": character, "plan": plan, "back": back}
    if submit(request, reader, form, form.send) is not None:
        return redirect(back)
    if form.is_bound or (is_theirs and form.options.is_open):
        return render_form(request, "systems/gumshoe/fights/plan.html", form, **page)
    told = {"lines": list(word_plan(plan, reader.campaign)), "intent": _as_told(plan.intent)} if plan else {}
    return render(request, "systems/gumshoe/fights/planned.html", {**page, **told})


@require_POST
@for_members
def drop_fight_plan(request: HttpRequest, reader: Reader, key: str, who: str) -> HttpResponse:
    encounter_view, form = _fighter(reader, key, who)[0], Form(request.POST)
    back = scene_url(encounter_view.access)
    if submit(request, reader, form, lambda sent: planning.drop_plan(sent, key, who)) is None:
        page = {"title": _("Drop the plan"), "verb": _("Drop the plan"), "back": back}
        return render_form(request, "common/form_page.html", form, **page)
    return redirect(back)


def _fighter(reader: Reader, key: str, who: str) -> tuple[EncounterView, Character]:
    encounter_view = reader_view.of(reader, key)
    if (
        encounter_view.encounter.kind != GroupFight.code
        or not encounter_view.access.is_present
        or who not in encounter_view.known
    ):
        raise Http404
    return encounter_view, encounter_view.known[who]


def _as_told(intent: str) -> str:
    """A plan's words for its player and the GM. If they hold passages, they are plain text that marks each."""
    return as_html(words_of(RICH + intent)) if has_passage(intent) else intent
