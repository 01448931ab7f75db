"""Making a character as the GM, and changing one."""

from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters import queries
from rolnegro.characters.actions import casting, editing
from rolnegro.characters.audiences import Reader
from rolnegro.characters.forms.new_characters import NewCharacterForm
from rolnegro.characters.forms.profiles import DescriptionForm, PlayerForm, ProfileForm
from rolnegro.characters.forms.sheet_fields import CharacterSetup
from rolnegro.characters.models import Tab
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.characters.views.pages import character_page
from rolnegro.images.attachments import attach_image


@for_gms
def new_character(request: HttpRequest, reader: Reader) -> HttpResponse:
    setup = CharacterSetup(reader, is_draft=False, ready_made=request.GET.get("ready", ""))
    form = NewCharacterForm(setup, posted(request))

    def add(sent: Submission) -> str:
        chosen = {name: form.cleaned_data[name] for name in ("player", "listed")}
        return casting.add_character(sent, form.profile, form.numbers, templates=form.templates, **chosen)

    if key := submit(request, reader, form, add):
        return redirect(character_url(reader, key))
    back = reverse("characters", args=[reader.campaign.key])
    return render_form(
        request,
        "characters/new.html",
        form,
        title=_("New character"),
        verb=_("Create the character"),
        back=back,
    )


@for_members
def edit_character(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character = queries.approved(reader, key)
    kind = partial(ProfileForm, reader.campaign) if reader.is_gm else DescriptionForm
    form = kind(character, posted(request))
    attach_image(request, reader, form, "description")
    back = reverse("character_tab", args=[reader.campaign.key, key, Tab.DESCRIPTION])

    def save(sent: Submission) -> str:
        with form.catching_up():
            if isinstance(form, ProfileForm):
                return editing.rewrite(sent, key, form.profile)
            return editing.describe(sent, key, form.cleaned_data["description"], form.cleaned_data["seen"])

    if submit(request, reader, form, save) is not None:
        return redirect(back)
    return render_form(request, "characters/edit_text.html", form, title=character.name, back=back)


@for_gms
def hand_over(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character = queries.known(reader, key)
    form = PlayerForm(
        reader.campaign, posted(request), initial={"player": character.player and character.player.key}
    )
    done = submit(request, reader, form, lambda sent: casting.hand_over(sent, key, **form.cleaned_data))
    if done is not None:
        return redirect(character_url(reader, key))
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Who plays %(name)s?") % {"name": character.name},
        intro=_("Whoever plays a character sees their sheet and its history, and every secret told to them."),
        verb=_("Hand over"),
        back=character_url(reader, key),
    )


@for_gms
@require_POST
def list_character(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form, listed = forms.Form(request.POST), "listed" in request.POST
    if submit(request, reader, form, lambda sent: casting.set_listed(sent, key, listed=listed)) is None:
        return character_page(request, reader, queries.approved(reader, key), form)
    return redirect(character_url(reader, key))


def character_url(reader: Reader, key: str) -> str:
    return reverse("character", args=[reader.campaign.key, key])
