"""A character's way from a player's draft to the GM's approval."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import if_repeated, next_page, posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters import queries
from rolnegro.characters.actions import drafting
from rolnegro.characters.audiences import Reader
from rolnegro.characters.forms.extra_fields import approval_fields
from rolnegro.characters.forms.new_characters import DraftForm, ReviewForm
from rolnegro.characters.forms.sheet_fields import CharacterSetup
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.characters.views.pages import character_page
from rolnegro.common.forms.previews import is_preview, render_preview


@for_members
def draft(request: HttpRequest, reader: Reader, key: str | None = None) -> HttpResponse:
    if reader.is_spectator:
        raise Http404
    character = queries.own(reader, key) if key else None
    if character and character.is_approved and request.method != "POST":
        return redirect("character", reader.campaign.key, key)
    setup = CharacterSetup(reader, is_draft=True, saved=character, ready_made=request.GET.get("ready", ""))
    form = DraftForm(setup, posted(request))
    if is_preview(request):
        return render_preview(request, "characters/draft_form.html", form, character=character)

    def save(sent: Submission) -> str:
        return drafting.save_draft(sent, key, form.profile, form.numbers, submit="send" in request.POST)

    if saved := submit(request, reader, form, save):
        return redirect("character", reader.campaign.key, saved)
    return render_form(request, "characters/draft_form.html", form, character=character)


@for_members
@require_POST
def send_draft(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character, form = queries.own(reader, key), forms.Form(request.POST)
    if submit(request, reader, form, lambda sent: drafting.send_draft(sent, key)) is None:
        return character_page(request, reader, character, form)
    return redirect("character", reader.campaign.key, key)


@for_gms
@require_POST
def review(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form, revision = ReviewForm(key, approval_fields(reader), request.POST), request.POST.get("revision", "")

    def decide(sent: Submission) -> str:
        if form.approves:
            return drafting.approve(sent, key, revision, form.extras)
        return drafting.return_draft(sent, key, revision, form.cleaned_data["note"])

    if submit(request, reader, form, decide) is None:
        return character_page(request, reader, queries.known(reader, key), form)
    if not form.approves:
        return redirect("character", reader.campaign.key, key)
    name = {"name": queries.known(reader, key).name}
    back = next_page(request, "")
    if not back and (waiting := queries.awaiting_approval(reader).first()):
        messages.success(request, _("You have approved %(name)s. Here is the next one.") % name)
        return redirect("character", reader.campaign.key, waiting.key)
    messages.success(request, _("You have approved %(name)s.") % name)
    return redirect(back or reverse("campaign", args=[reader.campaign.key]))


@if_repeated("characters")
@for_members
def delete_draft(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character, form = queries.controlled(reader, key), forms.Form(posted(request))
    back = reverse("character", args=[reader.campaign.key, key])
    if character.is_approved and not form.is_bound:
        return redirect(back)
    if submit(request, reader, form, lambda sent: drafting.delete_draft(sent, key)) is not None:
        return redirect("characters", reader.campaign.key)
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Delete the draft of %(name)s?") % {"name": character.name},
        intro=_("It cannot be brought back."),
        verb=_("Delete the draft"),
        back=back,
    )
