"""Answering a prompt. Its page is also where the GM acts for a character."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from rolnegro.campaigns.submitting import next_page, posted, render_form, submission, submit
from rolnegro.campaigns.write_path import earlier_result
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.encounters.queries import encounter_in
from rolnegro.encounters.sights import Sight
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.queries import prompt_to_answer
from rolnegro.web.forms.posts import PostForm
from rolnegro.web.prompt_forms import OUTSIDE_ENCOUNTERS, form_for
from rolnegro.web.views.scenes import scene_url


@for_members
def prompt(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    asked, seat = prompt_to_answer(reader, key)
    if not asked.is_open:
        return _too_late(request, asked, seat)
    sight = None if asked.kind in OUTSIDE_ENCOUNTERS else Sight(seat, encounter_in(seat, asked.topic))
    if sight and not sight.asks(asked):
        return _too_late(request, asked, seat)
    form = form_for(asked, seat, sight, posted(request))
    page = {"scene": seat.scene, "back": next_page(request, scene_url(seat))}
    if is_preview(request):
        return render_preview(request, "prompts/page.html", form, **page)
    if (post := submit(request, reader, form, form.send)) is not None:
        return _onwards(request, seat, post)
    return render_form(request, "prompts/page.html", form, **page)


def _too_late(request: HttpRequest, asked: Prompt, seat: Access) -> HttpResponse:
    """The second of two clicks goes where the first did. Any other text is offered as an ordinary post."""
    if request.method != "POST":
        return _onwards(request, seat, "")
    if (post := earlier_result(submission(request, seat.reader))) is not None:
        return _onwards(request, seat, post)
    body = request.POST.get("body", "")
    form = PostForm(seat, initial={"body": body, "speaker": asked.character and asked.character.key})
    context = {"form": form, "typed": body.strip(), "seat": seat, "scene": seat.scene}
    return render(request, "prompts/too_late.html", context, status=409)


def _onwards(request: HttpRequest, seat: Access, post: str) -> HttpResponse:
    return redirect(next_page(request, scene_url(seat, f"post-{post}" if post else "")))
