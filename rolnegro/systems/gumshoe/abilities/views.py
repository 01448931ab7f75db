"""The GM's list of general abilities."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.systems.gumshoe.abilities import actions
from rolnegro.systems.gumshoe.abilities.ability_list import Ability
from rolnegro.systems.gumshoe.abilities.actions import add_ability, editable_ability
from rolnegro.systems.gumshoe.abilities.forms import AbilityForm, NewAbilityForm
from rolnegro.systems.gumshoe.system import gumshoe_rules, uses_gumshoe
from rolnegro.systems.gumshoe.terms import ABILITY_CLASSES


@for_gms
def abilities(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = NewAbilityForm(posted(request))
    if submit(request, reader, form, lambda sent: add_ability(sent, **form.cleaned_data)):
        messages.success(request, _("The ability is added. Every character starts with 0 in it."))
        return redirect("abilities", reader.campaign.key)
    known = gumshoe_rules(reader.campaign).all_abilities.values()
    groups = [(name, [one for one in known if one.group == group]) for group, name in ABILITY_CLASSES.items()]
    return render_form(request, "systems/gumshoe/abilities/list.html", form, groups=groups)


@for_gms
def edit_ability(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    ability = editable_ability(reader.campaign, key)
    initial = {"name": ability.name, "group": ability.group, "retired": ability.retired}
    form = AbilityForm(posted(request), initial=initial)
    back = reverse("abilities", args=[reader.campaign.key])
    if (
        submit(request, reader, form, lambda sent: actions.edit_ability(sent, key, **form.cleaned_data))
        is None
    ):
        return render_form(
            request, "common/form_page.html", form, title=ability.name, verb=_("Save"), back=back
        )
    return redirect(back)


def listed_in_settings(campaign: Campaign) -> list[Ability]:
    return gumshoe_rules(campaign).abilities if uses_gumshoe(campaign) else []
