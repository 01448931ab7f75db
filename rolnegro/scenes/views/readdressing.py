"""Correcting a post's recipients, revealing it, and moving it."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader, address_of
from rolnegro.characters.models import Reach
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.actions import readdressing
from rolnegro.scenes.forms.amendments import DestinationForm, ReadersForm, RecipientsForm
from rolnegro.scenes.posts import reader_changes
from rolnegro.scenes.posts.amending import find_own, why_fixed
from rolnegro.scenes.views.editing import post_context


def _submit_change(
    request: HttpRequest, reader: Reader, form: ReadersForm, act: Callable[[Submission, str], str]
) -> bool:
    """Submits a change of readers, and gives whether it was made. If it needs consent, the form now asks for it."""

    def send(sent: Submission) -> str:
        try:
            return act(sent, form.cleaned_data["widen"])
        except readdressing.Widens as widens:
            form.ask_to_widen(widens.names)
            raise

    return submit(request, reader, form, send) is not None


@for_members
def readdress_post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    post, access = find_own(reader, key)
    form = RecipientsForm(access, post, posted(request))

    def send(sent: Submission, consent: str) -> str:
        reach, recipients = Reach(form.cleaned_data["reach"]), form.cleaned_data["recipients"]
        return readdressing.readdress_post(sent, key, reach, recipients, consent)

    if _submit_change(request, reader, form, send):
        messages.success(request, _("The recipients have been changed."))
        return redirect("post", reader.campaign.key, key)
    return render_form(
        request,
        "scenes/posts/readdress.html",
        form,
        obstacle=why_fixed(access, post),
        **post_context(access, key),
    )


@require_POST
@for_gms
def reveal_post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    post, access = find_own(reader, key)
    form = ReadersForm(request.POST)
    if _submit_change(
        request, reader, form, lambda sent, consent: readdressing.reveal_post(sent, key, consent)
    ):
        messages.success(request, _("Everyone in the scene can read it now."))
        return redirect("post", reader.campaign.key, key)
    return render_form(
        request,
        "scenes/posts/reveal.html",
        form,
        obstacle=why_fixed(access, post),
        **post_context(access, key),
    )


@for_gms
def move_post(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    """First the GM chooses a scene, which changes nothing; then reads what would follow, and confirms."""
    post, access = find_own(reader, key)
    page = {"obstacle": why_fixed(access, post), **post_context(access, key)}
    # A key that is not alphanumeric may hold a NUL, and PostgreSQL fails on one.
    if not request.GET.get("to", "").isalnum():
        return render_form(request, "scenes/posts/move_where.html", DestinationForm(access), **page)
    there, form = access_to_scene(reader, request.GET["to"]), ReadersForm(posted(request))
    to = there.scene.key
    if _submit_change(
        request, reader, form, lambda sent, consent: readdressing.move_post(sent, key, to, consent)
    ):
        messages.success(request, _("The post has been moved."))
        return redirect("post", reader.campaign.key, key)
    page |= {
        "destination": there.scene,
        "change": reader_changes.between(
            post, reader_changes.altered(post, there.scene, address_of(post), post.sequence)
        ),
        "follows": there.posts.filter(position__lt=post.position)
        .select_related("character", "author")
        .order_by("position")
        .last(),
    }
    return render_form(request, "scenes/posts/move.html", form, **page)
