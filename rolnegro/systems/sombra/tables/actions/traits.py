"""Adding, editing and retiring a campaign's attributes, skills and qualities."""

from collections.abc import Iterable
from dataclasses import replace

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.systems.sombra.catalogue import queries
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.actions.tables import store
from rolnegro.systems.sombra.tables.trait_names import Trait, is_called, trait_name, without_default_name
from sombra.rules import Rules
from sombra.sheets import Sheet
from sombra.traits import REQUIRED, Attribute, Quality, Skill
from sombra.validity import every_trait, gives_initiative, skills_on

MOST_TRAITS = 150
_LISTS = {Attribute: "attributes", Skill: "skills", Quality: "qualities"}


@action("trait.add", gm_only=True)
def add_trait(act: Act, trait: Trait) -> str:
    """Add a trait under a new key, whatever key it comes with."""
    if len(every_trait(sombra_rules(act.campaign))) >= MOST_TRAITS:
        message = _("The limit is %(limit)d attributes, skills and qualities, retired ones included.")
        raise Refused(message % {"limit": MOST_TRAITS})
    return _save(act, replace(trait, key=new_key()))


@action("trait.edit", gm_only=True)
def edit_trait(act: Act, wanted: Trait) -> str:
    """Change or retire a trait. Scores in a retired one stay on the sheets, in case it comes back."""
    before = listed_trait(sombra_rules(act.campaign), wanted.key)
    if type(before) is not type(wanted):
        raise Http404
    if wanted.retired and not before.retired and before.key not in REQUIRED:
        _check_unneeded(act, before)
    return _save(act, without_default_name(wanted))


def listed_trait(rules: Rules, key: str) -> Trait:
    for trait in every_trait(rules):
        if trait.key == key:
            return trait
    raise Http404


def _save(act: Act, trait: Trait) -> str:
    rules, part = sombra_rules(act.campaign), _LISTS[type(trait)]
    for other in every_trait(rules):
        if other.key != trait.key and is_called(other, trait_name(trait)):
            if other.retired:
                message = _("“%(name)s” is in the list, retired. Bring it back, or choose another name.")
            else:
                message = _("The campaign already has “%(name)s”. Choose another name.")
            raise Refused(message % {"name": trait_name(other)}, field="name")
    listed = {one.key: one for one in getattr(rules, part)} | {trait.key: trait}
    store(act, replace(rules, **{part: tuple(listed.values())}))  # type: ignore[arg-type]
    return trait.key


def _check_unneeded(act: Act, trait: Trait) -> None:
    """Refuse to retire a trait that is in use, and name everything that uses it."""
    rules, key = sombra_rules(act.campaign), trait.key

    def wields(sheet: Sheet) -> bool:
        return any(carried.weapon.skill == key for carried in sheet.weapons)

    needs: dict[str, Iterable[str]] = {
        _("These skills add it: %(names)s."): map(trait_name, skills_on(key, rules)),
        _("These weapons in the catalogue use it: %(names)s."): (
            one.name for one in queries.weapons(act.actor) if one.as_rule().skill == key
        ),
        _("These templates carry a weapon that uses it: %(names)s."): (
            one.name for one in queries.templates(act.actor) if wields(one.as_rule())
        ),
        _("These characters carry a weapon that uses it: %(names)s."): (
            one.name
            for one in Character.objects.filter(campaign=act.campaign)
            if wields(unfiltered_sheet(one))
        ),
    }
    found = {sentence: ", ".join(sorted(names)) for sentence, names in needs.items()}
    reasons = [sentence % {"names": names} for sentence, names in found.items() if names]
    if gives_initiative(key, rules):
        reasons.append(_("An initiative adds it, in the house values."))
    if reasons:
        raise Refused(" ".join([_("It cannot be retired yet."), *reasons]), field="retired")
