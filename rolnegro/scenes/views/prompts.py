"""Answering a prompt. Its page is also where the GM acts for a character."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import next_page, posted, render_form, submission, submit
from rolnegro.campaigns.write_path import Submission, earlier_result
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.scenes import access
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions import asking_for_posts
from rolnegro.scenes.forms.asking import AskForPostForm
from rolnegro.scenes.forms.composer import PostForm
from rolnegro.scenes.links import scene_url
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posting import Words
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from rolnegro.scenes.queries import prompt_to_answer


@for_members
def prompt(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    asked, seat = prompt_to_answer(reader, key)
    form = PROMPT_KINDS[asked.kind].form.for_prompt(asked, seat, posted(request)) if asked.is_open else None
    if form is None:
        return _too_late(request, asked, seat)
    page = {"scene": seat.scene, "back": next_page(request, scene_url(seat))}
    if is_preview(request):
        return render_preview(request, "scenes/prompts/page.html", form, **page)
    if (post := submit(request, reader, form, form.send)) is not None:
        return _onwards(request, seat, post)
    return render_form(request, "scenes/prompts/page.html", form, **page)


def _too_late(request: HttpRequest, asked: Prompt, seat: Access) -> HttpResponse:
    """The second of two clicks goes where the first did. Any other text is offered as an ordinary post."""
    if request.method != "POST":
        return _onwards(request, seat, "")
    if (post := earlier_result(submission(request, seat.reader))) is not None:
        return _onwards(request, seat, post)
    body = request.POST.get("body", "")
    form = PostForm(seat, initial={"body": body, "speaker": asked.character and asked.character.key})
    context = {"form": form, "typed": body.strip(), "seat": seat, "scene": seat.scene}
    return render(request, "scenes/prompts/too_late.html", context, status=409)


def _onwards(request: HttpRequest, seat: Access, post: str) -> HttpResponse:
    return redirect(next_page(request, scene_url(seat, f"post-{post}" if post else "")))


@for_gms
def ask_for_post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    seat = access.to_scene(reader, key)
    if seat.scene.out_of_character:
        raise Http404
    form = AskForPostForm(seat, posted(request))

    def send(sent: Submission) -> str:
        data = form.cleaned_data
        return asking_for_posts.ask_for_post(sent, key, data["who"], Words(data["body"]), data["hours"])

    if submit(request, reader, form, send) is not None:
        return redirect(scene_url(seat))
    page = {"title": _("Ask for a post"), "verb": _("Ask for it"), "back": scene_url(seat)}
    return render_form(request, "common/form_page.html", form, **page)
