"""Writing the catalogue. An entry stops being a house default when the GM changes it."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.refusals import Refused
from rolnegro.systems.sombra.catalogue import queries
from rolnegro.systems.sombra.catalogue.models import CatalogueEntry, GearEntry, Template
from rolnegro.systems.sombra.system import sombra_rules
from sombra.sheets import Sheet
from sombra.validity import check_gear


@action("catalogue.save", gm_only=True)
def save_gear(
    act: Act, kind: type[CatalogueEntry], gear: Any, key: str | None = None, *, offered: bool = False
) -> str:
    """Rewrite the entry with this key or, with no key, add one. `gear` is what its model's `as_rule` gives."""
    entry = _entry(act, kind, key)
    check_gear(gear, sombra_rules(act.campaign))
    if isinstance(entry, GearEntry):
        entry.offered = offered
    return _write(entry, gear.name, "", gear)


@action("template.save", gm_only=True)
def save_template(act: Act, name: str, description: str, sheet: Sheet, key: str | None = None) -> str:
    """Save a sheet as a template, which keeps its numbers and gear, and none of its harm."""
    entry = _entry(act, Template, key)
    if sheet.is_blank:
        raise Refused(_("This character has no Sistema Sombra sheet to copy. Fill it in first."))
    return _write(entry, name, description, Sheet(sheet.scores, sheet.weapons, sheet.armour))


@action("template.rename", gm_only=True)
def rename_template(act: Act, key: str, name: str, description: str) -> str:
    entry = _entry(act, Template, key)
    return _write(entry, name, description, entry.as_rule())


@action("catalogue.delete", gm_only=True)
def delete_entry(act: Act, kind: type[CatalogueEntry], key: str) -> None:
    _entry(act, kind, key).delete()


def _entry(act: Act, kind: type[CatalogueEntry], key: str | None) -> CatalogueEntry:
    if key is None:
        return kind(campaign=act.campaign)
    return get_object_or_404(queries.entries(kind, act.actor), key=key)


def _write(entry: CatalogueEntry, name: str, description: str, rule: object) -> str:
    if entry.house_default:
        entry.house_default = (name, description, rule) == (entry.name, entry.description, entry.as_rule())
    entry.name, entry.description, entry.stored = name, description, entry.FORMAT.dump(rule)
    entry.save()
    return entry.key
