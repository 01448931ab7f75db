"""The GM's page for a field's roll."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.systems.free.rolls.forms.building import FieldRollForm
from rolnegro.systems.free.rolls.usual import USUAL_ROLLS
from rolnegro.systems.free.rules.building import with_roll
from rolnegro.systems.free.sheet_templates.actions import change_template
from rolnegro.systems.free.sheet_templates.uses import uses_of
from rolnegro.systems.free.system import template_of, with_free


@for_gms
@with_free
def edit_roll(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    """With `like`, the form starts from one of the usual rolls."""
    template = template_of(reader.campaign)
    if (field := template.field(key)) is None:
        raise Http404
    like = USUAL_ROLLS.get(request.GET.get("like", ""))
    form = FieldRollForm(template, field, like.make() if like else field.roll, posted(request))
    back = reverse("sheet_builder", args=[reader.campaign.key], fragment=f"part-{key}")

    def save(sent: Submission) -> str:
        return change_template(
            sent, lambda now: with_roll(now, [key, *form.cleaned_data["others"]], form.roll())
        )

    if submit(request, reader, form, save) is not None:
        messages.success(request, _("The roll is saved.") if form.roll() else _("The roll is removed."))
        return redirect(back)
    page = {"field": field, "back": back, "usual": USUAL_ROLLS if field.kind.is_numeric else {}}
    uses = uses_of(reader.campaign, [field])
    return render_form(request, "systems/free/rolls/edit.html", form, uses=uses, **page)
