"""A campaign's Sistema Sombra tables, and its lists of attributes, skills and qualities."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.actions.tables import RulesTable, reset_table, save_table
from rolnegro.systems.sombra.tables.actions.traits import add_trait, edit_trait, listed_trait
from rolnegro.systems.sombra.tables.forms import traits
from rolnegro.systems.sombra.tables.forms.hits import DamageForm, LocationForm, SeverityForm
from rolnegro.systems.sombra.tables.forms.rows import TableForm
from rolnegro.systems.sombra.tables.forms.values import CreationForm, HouseForm, OptionsForm
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra import origins
from sombra.traits import REQUIRED


@for_gms
@require_safe
def tables(request: HttpRequest, reader: Reader) -> HttpResponse:
    rules = sombra_rules(reader.campaign)
    context = {
        "section": "tables",
        "tables": [(table, form(None, rules)) for table, form in TABLE_FORMS.items()],
        "lists": [
            (kind, form.title, [trait_name(one) for one, _of in form.listed(rules) if not one.retired])
            for kind, form in traits.FORMS.items()
        ],
        "origins": list(origins.Origin),
    }
    return render(request, "systems/sombra/tables/tables.html", context)


@for_gms
def edit_table(request: HttpRequest, reader: Reader, name: str) -> HttpResponse:
    table, rules = _table(name), sombra_rules(reader.campaign)
    form, back = TABLE_FORMS[table](posted(request), rules), _tables_url(reader, name)
    if submit(request, reader, form, lambda sent: save_table(sent, table, form.edited())) is not None:
        messages.success(request, _("The table is saved."))
        return redirect(back)
    return render_form(
        request,
        "systems/sombra/tables/table_form.html",
        form,
        table=table,
        is_default=table.is_default(rules),
        title=form.title,
        intro=form.intro,
        verb=_("Save"),
        back=back,
    )


@for_gms
def reset(request: HttpRequest, reader: Reader, name: str) -> HttpResponse:
    table, form = _table(name), forms.Form(posted(request))
    if submit(request, reader, form, lambda sent: reset_table(sent, table)) is not None:
        messages.success(request, _("The table has its defaults again."))
        return redirect(_tables_url(reader, name))
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Reset “%(table)s”?") % {"table": TABLE_FORMS[table].title},
        intro=_("What was changed in it is lost. The other tables stay as they are."),
        verb=_("Reset to the defaults"),
        back=reverse("edit_sombra_table", args=[reader.campaign.key, name]),
    )


@for_gms
def trait_list(request: HttpRequest, reader: Reader, kind: str) -> HttpResponse:
    rules = sombra_rules(reader.campaign)
    form = _trait_form(kind)(posted(request), rules, None)
    if submit(request, reader, form, lambda sent: add_trait(sent, form.trait())):
        messages.success(request, _("It is added to the list."))
        return redirect("trait_list", reader.campaign.key, kind)
    rows = [(one, trait_name(one), belongs, origins.of_trait(one)) for one, belongs in form.listed(rules)]
    return render_form(
        request, "systems/sombra/tables/traits.html", form, section="tables", kind=kind, rows=rows
    )


@for_gms
def trait(request: HttpRequest, reader: Reader, kind: str, key: str) -> HttpResponse:
    rules, form_class = sombra_rules(reader.campaign), _trait_form(kind)
    before = listed_trait(rules, key)
    if before not in dict(form_class.listed(rules)):
        raise Http404
    form, back = (
        form_class(posted(request), rules, before),
        reverse("trait_list", args=[reader.campaign.key, kind]),
    )
    if submit(request, reader, form, lambda sent: edit_trait(sent, form.trait())):
        messages.success(request, _("The list is saved."))
        return redirect(back)
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=trait_name(before),
        intro=key in REQUIRED and _("The rules call for this one by name, so it cannot be retired."),
        verb=_("Save"),
        back=back,
    )


def _table(name: str) -> RulesTable:
    if name not in list(RulesTable):
        raise Http404
    return RulesTable(name)


def _trait_form(kind: str) -> type[traits.TraitForm]:
    if kind not in traits.FORMS:
        raise Http404
    return traits.FORMS[kind]


def _tables_url(reader: Reader, name: str) -> str:
    return f"{reverse('sombra_tables', args=[reader.campaign.key])}#{name}"


TABLE_FORMS: dict[RulesTable, type[TableForm]] = {
    RulesTable.LOCATION: LocationForm,
    RulesTable.DAMAGE: DamageForm,
    RulesTable.SEVERITY: SeverityForm,
    RulesTable.HOUSE: HouseForm,
    RulesTable.OPTIONS: OptionsForm,
    RulesTable.CREATION: CreationForm,
}
