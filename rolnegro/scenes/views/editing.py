"""Editing a post, its history, and deleting and restoring it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rolnegro.campaigns.submitting import posted, render_form, submission, submit
from rolnegro.campaigns.write_path import earlier_result
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions import editing
from rolnegro.scenes.forms.amendments import EditForm
from rolnegro.scenes.posts import history
from rolnegro.scenes.posts.amending import carries_play, find_own, find_own_whole, why_locked
from rolnegro.scenes.posts.attachments import what_stays
from rolnegro.scenes.posts.paging import whole_post
from rolnegro.scenes.queries import find_post
from rolnegro.scenes.wording.readers import word_readers


def post_context(access: Access, key: str) -> dict[str, Any]:
    """What a page needs to show a post as it is now, and to lead back to it."""
    back = reverse("post", args=[access.reader.campaign.key, key])
    return {
        "post": whole_post(access, key),
        "access": access,
        "scene": access.scene,
        "back": back,
    }


def to_its_scene(access: Access, key: str) -> HttpResponse:
    where = [access.reader.campaign.key, access.scene.key]
    return redirect(reverse("scene", args=where, query={"from": key}, fragment=f"post-{key}"))


@for_members
def edit_post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    post, access = find_own_whole(reader, key)
    form = EditForm(access, post, posted(request))
    saved = submit(
        request,
        reader,
        form,
        lambda sent: editing.edit_post(sent, key, form.words(), form.cleaned_data["seen"]),
    )
    if saved is not None:
        return to_its_scene(access, key)
    page = post_context(access, key)
    if form.non_field_errors():
        form.catch_up(page["post"])
    page |= {"obstacle": why_locked(access, post), "read_by": word_readers(access, page["post"])}
    return render_form(request, "scenes/posts/edit.html", form, **page)


@require_safe
@for_members
def post_history(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    post, access = find_post(reader, key)
    versions = (
        history.revisions(access.read_filter)
        .filter(post=post)
        .select_related("action__actor")
        .order_by("-pk")
    )
    return render(request, "scenes/posts/history.html", {"versions": versions, **post_context(access, key)})


@for_members
def delete_post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    # After the first of two clicks, its author can no longer find the post.
    if request.method == "POST" and (scene := earlier_result(submission(request, reader))):
        return redirect("scene", reader.campaign.key, scene)
    post, access = find_own(reader, key)
    form = forms.Form(posted(request))
    if scene := submit(request, reader, form, lambda sent: editing.delete_post(sent, key)):
        messages.success(request, _("This post has been deleted. The GM can restore it."))
        return redirect("scene", reader.campaign.key, scene)
    page = {"obstacle": why_locked(access, post), "stays": carries_play(post), **post_context(access, key)}
    return render_form(request, "scenes/posts/delete.html", form, what_stays=what_stays(post), **page)


@require_POST
@for_gms
def restore_post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    _post, access = find_own(reader, key)
    form = forms.Form(request.POST)
    if submit(request, reader, form, lambda sent: editing.restore_post(sent, key)) is None:
        messages.error(request, " ".join(map(str, form.non_field_errors())))
    return to_its_scene(access, key)
