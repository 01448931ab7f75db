"""The GM's pages for the languages of the campaign, and of one character."""

from django.contrib import messages
from django.forms import BaseForm, Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.page_access import for_gms
from rolnegro.common.folding import folded
from rolnegro.languages import actions
from rolnegro.languages.forms import AddForm, CharacterFluencyForm, FluencyForm, RenameForm
from rolnegro.languages.queries import offered


@for_gms
def languages(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = AddForm(posted(request))
    added = submit(
        request, reader, form, lambda sent: actions.add_languages(sent, form.cleaned_data["names"])
    )
    return _page(request, reader, form) if added is None else redirect("languages", reader.campaign.key)


@for_gms
@require_POST
def rename(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = RenameForm(get_object_or_404(reader.campaign.languages, key=key), request.POST)
    done = submit(request, reader, form, lambda sent: actions.rename_language(sent, key, **form.cleaned_data))
    return _page(request, reader, form) if done is None else redirect("languages", reader.campaign.key)


@for_gms
@require_POST
def remove(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    language, form = get_object_or_404(reader.campaign.languages, key=key), Form(request.POST)
    if submit(request, reader, form, lambda sent: actions.remove_language(sent, key)) is None:
        return _page(request, reader, form)
    said = _("“%(name)s” is off the list. To bring it back, add it again.")
    messages.success(request, said % {"name": language.name})
    return redirect("languages", reader.campaign.key)


@for_gms
@require_POST
def who_knows(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = FluencyForm(reader, _in_the_table(reader), request.POST)
    done = submit(
        request, reader, form, lambda sent: actions.set_fluencies(sent, form.learned, form.forgotten)
    )
    if done is None:
        return _page(request, reader, form)
    messages.success(request, _("The characters’ languages are saved."))
    return redirect("languages", reader.campaign.key)


@for_gms
def of_character(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character = queries.approved(reader, key)
    form = CharacterFluencyForm(reader, [character], posted(request))
    back = reverse("character", args=[reader.campaign.key, key])

    def send(sent: Submission) -> str:
        if form.cleaned_data["all_along"]:
            return actions.set_fluencies_all_along(sent, key, form.ticked, form.forgotten)
        return actions.set_fluencies(sent, form.learned, form.forgotten)

    if submit(request, reader, form, send) is not None:
        return redirect(f"{back}#languages")
    title = _("The languages of %(name)s") % {"name": character.name}
    return render_form(request, "common/form_page.html", form, title=title, verb=_("Save"), back=back)


def _page(request: HttpRequest, reader: Reader, form: BaseForm) -> HttpResponse:
    """The page of languages, with `form` in the place of its blank twin."""
    renaming = {one: RenameForm(one) for one in offered(reader.campaign)}
    if isinstance(form, RenameForm):
        renaming[form.language] = form
    return render_form(
        request,
        "languages/page.html",
        form,
        adding=form if isinstance(form, AddForm) else AddForm(),
        renaming=list(renaming.values()),
        table=form if isinstance(form, FluencyForm) else FluencyForm(reader, _in_the_table(reader)),
    )


def _in_the_table(gm: Reader) -> list[Character]:
    """The approved characters: the living first, and the players' before the GM's."""
    approved = [one for one in queries.roster(gm) if one.is_approved]
    return sorted(approved, key=lambda one: (one.is_dead, not one.player_id, folded(one.name)))
