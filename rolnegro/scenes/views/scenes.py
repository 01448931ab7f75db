"""Reading a scene, posting in it, and setting it up."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.common.live import LivePage
from rolnegro.images.attachments import attach_image
from rolnegro.scenes import queries, scene_page
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.actions.setting_up import change_setup, open_scene
from rolnegro.scenes.actions.writing import write_post
from rolnegro.scenes.at_hand import AT_HAND
from rolnegro.scenes.forms.composer import PostForm
from rolnegro.scenes.forms.setting_up import EditSceneForm, NewSceneForm
from rolnegro.scenes.links import scene_url
from rolnegro.scenes.live.cursor import cursor
from rolnegro.scenes.live.rendering import render_game
from rolnegro.scenes.opening import open_page
from rolnegro.scenes.posts.before_posting import missed_posts, preview_of
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.tools import tools_for
from rolnegro.scenes.unpublished.actions import prepare_scene
from rolnegro.scenes.unpublished.queries import waiting_posts


@require_safe
@for_members
def scene(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return render_game(request, reader, lambda: _scene(request, reader, key))


def _scene(request: HttpRequest, reader: Reader, key: str) -> LivePage:
    access = access_to_scene(reader, key)

    def context() -> dict[str, Any]:
        opening = open_page(request, access)
        now = scene_page.scene_now(access)
        return {
            "access": access,
            "scene": access.scene,
            "cast": queries.cast(access),
            "page": opening.page,
            "unread": opening.unread,
            "opens_at": opening.at,
            "poll_query": opening.poll_query,
            "now": now,
            "under_the_title": scene_page.UNDER_THE_TITLE.filled(access),
            "at_hand": AT_HAND.filled(access),
            "quiet_links": scene_page.QUIET_LINKS.filled(opening.page.posts),
            "waiting": waiting_posts(access),
            "tools": tools_for(access),
            "form": PostForm(access, initial={"speaker": now.speaker}),
        }

    return LivePage("scenes/scene.html", cursor(reader, access), context)


@require_POST
@for_members
def new_post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    form = PostForm(access, request.POST)
    attach_image(request, reader, form, "body")
    if is_preview(request):
        return render_preview(request, "scenes/post_again.html", form, access=access, scene=access.scene)
    page: dict[str, Any] = {"form": form, "access": access, "scene": access.scene}
    if "proof" in request.POST:
        return render(request, "scenes/post_again.html", page | {"post_preview": preview_of(form)})
    if form.is_valid() and (missed := missed_posts(request, access)):
        return render(request, "scenes/post_again.html", page | {"missed": missed}, status=409)
    if post := submit(request, reader, form, lambda sent: write_post(sent, key, form.new_post(), access)):
        return redirect(scene_url(access, f"post-{post}"))
    return render_form(request, "scenes/post_again.html", form, access=access, scene=access.scene)


@for_gms
def new_scene(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = NewSceneForm(reader, posted(request))

    def send(sent: Submission) -> str:
        data, make = form.cleaned_data, prepare_scene if "unpublished" in request.POST else open_scene
        return make(sent, form.setup(), Words(data["body"]), out_of_character=data["out_of_character"])

    if key := submit(request, reader, form, send):
        return redirect("scene", reader.campaign.key, key)
    back = reverse("campaign", args=[reader.campaign.key])
    return render_form(
        request, "scenes/new_scene.html", form, title=_("New scene"), verb=_("Open the scene"), back=back
    )


@for_gms
def edit_scene(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    form = EditSceneForm(reader, access.scene, posted(request))

    def send(sent: Submission) -> str:
        return change_setup(sent, key, form.setup(), with_the_past=form.cleaned_data["past"] == "yes")

    if submit(request, reader, form, send) is not None:
        return redirect(scene_url(access))
    page = {"title": _("Title and cast"), "verb": _("Save the scene"), "back": scene_url(access)}
    return render_form(request, "common/form_page.html", form, **page)
