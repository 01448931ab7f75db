"""The GM's pages for investigative abilities: who knows what, and changing one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.systems.gumshoe.investigation import list_actions
from rolnegro.systems.gumshoe.investigation.ability_list import coverage
from rolnegro.systems.gumshoe.investigation.list_forms import AddForm, RenameForm
from rolnegro.systems.gumshoe.investigation.names import among
from rolnegro.systems.gumshoe.system import with_gumshoe


@for_gms
@with_gumshoe
def who_knows(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = AddForm(posted(request))
    added = submit(request, reader, form, lambda sent: list_actions.add_abilities(sent, **form.cleaned_data))
    if added is not None:
        messages.success(request, _("The list is saved."))
        return redirect("investigative", reader.campaign.key)
    abilities = coverage(reader)
    return render_form(
        request,
        "systems/gumshoe/investigation/who_knows.html",
        form,
        held=[one for one in abilities if one.holders],
        lacking=[one for one in abilities if not one.holders],
    )


@for_gms
@with_gumshoe
def edit_ability(request: HttpRequest, reader: Reader) -> HttpResponse:
    """The ability is named by the query. One that is gone, as after a second tap, leads back to the list."""
    back, named = reverse("investigative", args=[reader.campaign.key]), request.GET.get("ability", "")
    ability = next((one for one in coverage(reader) if among(one.name, [named])), None)
    if ability is None:
        return redirect(back)
    form = RenameForm(posted(request), initial={"name": ability.name})

    def send(sent: Submission) -> str:
        if "retire" in request.POST:
            return list_actions.retire_ability(sent, ability.name)
        if "list" in request.POST:
            return list_actions.add_abilities(sent, [ability.name])
        return list_actions.rename_ability(sent, ability.name, form.cleaned_data["name"])

    if submit(request, reader, form, send) is not None:
        messages.success(request, _("The list is saved."))
        return redirect(back)
    return render_form(request, "systems/gumshoe/investigation/edit.html", form, ability=ability, back=back)
