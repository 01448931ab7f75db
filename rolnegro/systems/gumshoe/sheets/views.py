"""The GM's page for changing a character's pools and hand."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from rolnegro.campaigns.submitting import next_page, posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters import queries
from rolnegro.characters.actions import editing
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.characters.views.changes import character_url
from rolnegro.systems.gumshoe.death_warnings import word_fall
from rolnegro.systems.gumshoe.sheets import actions
from rolnegro.systems.gumshoe.sheets.forms import SheetEditForm
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import with_gumshoe


@for_gms
@with_gumshoe
def adjust_character(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character = queries.approved(reader, key)
    form = SheetEditForm(reader.campaign, character, posted(request))
    back = next_page(request, character_url(reader, key))

    def adjust(sent: Submission) -> str:
        typed = form.cleaned_data
        try:
            return actions.adjust(
                sent, key, form.edit, typed["reason"], refill=typed["refill"], deal=typed["deal"]
            )
        except editing.StaleEdit:
            form.catch_up()
            raise

    if submit(request, reader, form, adjust) is None:
        return render_form(
            request,
            "systems/gumshoe/sheets/adjust.html",
            form,
            character=character,
            sheet=sheet_of(character),
            back=back,
        )
    before = sheet_of(character).fate
    character = queries.approved(reader, key)
    fell = [word_fall(sheet_of(character).fate)] if sheet_of(character).fate.is_worse_than(before) else []
    messages.success(
        request, " ".join([*fell, _("The sheet of %(name)s is changed.")]) % {"name": character.name}
    )
    return redirect(back)
