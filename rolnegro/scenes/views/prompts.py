"""Answering a prompt, on a page where the GM also acts for a character, and asking for a post."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import next_page, posted, render_form, submission, submit
from rolnegro.campaigns.write_path import Submission, earlier_result
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Reach
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.common.forms.stories import sent_story
from rolnegro.scenes.access import Access, access_to_scene
from rolnegro.scenes.actions import asking_for_posts
from rolnegro.scenes.forms.asking import AskForPostForm
from rolnegro.scenes.forms.composer import DIRECTOR, PostForm
from rolnegro.scenes.links import scene_url
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from rolnegro.scenes.queries import prompt_to_answer


@for_members
def prompt(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    asked, access = prompt_to_answer(reader, key)
    form = PROMPT_KINDS[asked.kind].form.for_prompt(asked, access, posted(request)) if asked.is_open else None
    if form is None:
        return _too_late(request, asked, access)
    page = {"scene": access.scene, "back": next_page(request, scene_url(access))}
    if request.POST.get("preview") == "only_write":
        return render(request, "scenes/post_again.html", _as_a_post(request, asked, access))
    if is_preview(request):
        return render_preview(request, "scenes/prompts/page.html", form, **page)
    if (post := submit(request, reader, form, form.send)) is not None:
        return _onwards(request, access, post)
    return render_form(request, "scenes/prompts/page.html", form, **page)


def _too_late(request: HttpRequest, asked: Prompt, access: Access) -> HttpResponse:
    """The second of two clicks goes where the first did. Any other text is offered as an ordinary post."""
    if request.method != "POST":
        return _onwards(request, access, "")
    if (post := earlier_result(submission(request, access.reader))) is not None:
        return _onwards(request, access, post)
    return render(request, "scenes/prompts/too_late.html", _as_a_post(request, asked, access), status=409)


def _as_a_post(request: HttpRequest, asked: Prompt, access: Access) -> dict[str, Any]:
    """The context of a composer that holds a turn's words. Those of a secret turn start as for the GM alone."""
    body = sent_story(request.POST, "body") or ""
    initial = {
        "body": body,
        "speaker": asked.character.key if asked.character else DIRECTOR,
        "reach": Reach.EVERYONE if asked.reach == Reach.EVERYONE else Reach.GM,
    }
    form = PostForm(access, initial=initial)
    return {"form": form, "typed": body.strip(), "access": access, "scene": access.scene}


def _onwards(request: HttpRequest, access: Access, post: str) -> HttpResponse:
    return redirect(next_page(request, scene_url(access, f"post-{post}" if post else "")))


@for_gms
def ask_for_post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    if access.scene.out_of_character:
        raise Http404
    form = AskForPostForm(access, posted(request))

    def send(sent: Submission) -> str:
        data = form.cleaned_data
        return asking_for_posts.ask_for_post(sent, key, data["who"], Words(data["body"]), form.deadline())

    if submit(request, reader, form, send) is not None:
        return redirect(scene_url(access))
    page = {"title": _("Ask for a post"), "verb": _("Ask for it"), "back": scene_url(access)}
    return render_form(request, "scenes/ask_for_post.html", form, **page)
