"""The GM's pages for what is unpublished."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import if_repeated, posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.images.attachments import attach_image
from rolnegro.scenes.access import Access, access_to_scene
from rolnegro.scenes.forms.composer import PostForm
from rolnegro.scenes.links import scene_url
from rolnegro.scenes.posts.before_posting import preview_of
from rolnegro.scenes.unpublished import actions
from rolnegro.scenes.unpublished.forms import PublishForm, composer_values
from rolnegro.scenes.unpublished.queries import unpublished_posts

COMPOSER = "scenes/post_again.html"


@require_POST
@for_gms
def save_post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return _save(request, access_to_scene(reader, key))


@for_gms
def edit_post(request: HttpRequest, reader: Reader, key: str, post_key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    if request.method == "POST":
        return _save(request, access, post_key)
    post = next((one for one in unpublished_posts(access) if one.key == post_key), None)
    if post is None:
        messages.info(request, _("That post has since been edited, published or discarded."))
        return redirect(scene_url(access, "unpublished"))
    form = PostForm(access, initial=composer_values(post))
    return render_form(request, COMPOSER, form, access=access, scene=access.scene, replacing=post_key)


def _save(request: HttpRequest, access: Access, replacing: str = "") -> HttpResponse:
    reader, scene, form = access.reader, access.scene, PostForm(access, request.POST)
    attach_image(request, reader, form, "body")
    page: dict[str, Any] = {"access": access, "scene": scene, "replacing": replacing}
    if "proof" in request.POST:
        return render(request, COMPOSER, page | {"form": form, "post_preview": preview_of(form)})
    saved = submit(
        request, reader, form, lambda sent: actions.save_post(sent, scene.key, form.new_post(), replacing)
    )
    if saved is None:
        return render_form(request, COMPOSER, form, **page)
    if saved == actions.COPY:
        messages.warning(
            request,
            _("That post was edited, published or discarded meanwhile, so your version is saved as another."),
        )
    else:
        messages.success(request, _("Saved. Only the GM sees it until it is published."))
    return redirect(scene_url(access, "unpublished"))


@require_POST
@for_gms
def publish(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access, form = access_to_scene(reader, key), PublishForm(request.POST)
    first = submit(
        request, reader, form, lambda sent: actions.publish(sent, key, form.cleaned_data["posts"].split())
    )
    if first is None:
        return _refused(request, access, form)
    if access.scene.unpublished:
        messages.success(request, _("The scene is published."))
    return redirect(scene_url(access, f"post-{first}" if first else "turn"))


@require_POST
@for_gms
def discard_post(request: HttpRequest, reader: Reader, key: str, post_key: str) -> HttpResponse:
    access, form = access_to_scene(reader, key), forms.Form(request.POST)
    if submit(request, reader, form, lambda sent: actions.discard_post(sent, key, post_key)) is None:
        return _refused(request, access, form)
    messages.success(request, _("The post was discarded."))
    return redirect(scene_url(access, "unpublished"))


@if_repeated("campaign")
@for_gms
def discard_scene(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access, form = access_to_scene(reader, key), forms.Form(posted(request))
    if submit(request, reader, form, lambda sent: actions.discard_scene(sent, key)) is not None:
        messages.success(request, _("The scene was discarded."))
        return redirect("campaign", reader.campaign.key)
    warning = _("“%(title)s” and its unpublished posts will be erased for good.") % {"title": access.scene}
    page = {"title": _("Discard the scene"), "verb": _("Discard the scene"), "back": scene_url(access)}
    return render_form(request, "common/form_page.html", form, intro=warning, **page)


def _refused(request: HttpRequest, access: Access, form: forms.Form) -> HttpResponse:
    for errors in form.errors.values():
        messages.error(request, " ".join(map(str, errors)))
    return redirect(scene_url(access, "unpublished"))
