"""Six kinds of character for a player to start from, of equal cost. They are not stored: each only fills in a form.

They are our own, and have nothing to do with the catalogue's templates, which are the GM's secret.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.conf import settings
from django.utils.translation import gettext_lazy as _
from django.utils.translation import override, pgettext_lazy
from django_stubs_ext import StrOrPromise

from rolnegro.systems.sombra.catalogue.starter import gear
from rolnegro.systems.sombra.catalogue.starter.people import ORDINARY
from sombra.budgets import within_budget
from sombra.equipping import Gear
from sombra.new_sheets import score_keys
from sombra.rules import Rules


@dataclass(frozen=True)
class Archetype:
    """Any attribute that is not `notable` is ordinary. `kit` has codes of the starter gear, the most needed first."""

    name: StrOrPromise
    summary: StrOrPromise
    notable: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    kit: Sequence[str] = ()

    def scores_in(self, rules: Rules) -> dict[str, int]:
        """The scores for this campaign's lists of traits, within its budget."""
        wanted = {one.key: ORDINARY for one in rules.attributes} | {**self.notable, **self.skills}
        return within_budget({key: wanted[key] for key in score_keys(rules) if key in wanted}, rules)

    def kit_from(self, on_offer: Mapping[str, Gear], rules: Rules) -> list[str]:
        """The keys of as much of the kit as is on offer and within the budget."""
        found = [_find(code, on_offer) for code in self.kit]
        return [key for key in found if key][: rules.creation.most_gear or None]


def _find(code: str, on_offer: Mapping[str, Gear]) -> str:
    """The key of this piece of starter gear, or "". The GM may have changed either its name or its numbers."""
    versions: list[Gear] = []
    for language, _name in settings.LANGUAGES:
        with override(language):
            versions.append(gear.weapons().get(code) or gear.armours()[code])
    alike = (
        key
        for key, one in on_offer.items()
        if any(one.name == ours.name or one == replace(ours, name=one.name) for ours in versions)
    )
    return next(alike, "")


ARCHETYPES = {
    "investigator": Archetype(
        pgettext_lazy("archetype", "Investigator"),
        _("Notices things, knows whom to ask, and can shoot."),
        {"coordination": 6, "intuition": 7, "perception": 8, "logic": 6, "will": 6},
        {"notice": 13, "streetwise": 12, "handguns": 11, "intimidate": 10, "sneak": 10, "brawl": 10},
        ("revolver", "jacket"),
    ),
    "veteran": Archetype(
        pgettext_lazy("archetype", "Veteran"),
        _("The best shot, with any gun."),
        {"strength": 6, "resistance": 7, "coordination": 8, "speed": 6, "perception": 6},
        {"handguns": 12, "long_guns": 12, "automatic_weapons": 11, "brawl": 11, "notice": 10, "blades": 10},
        ("pistol", "light_vest", "knife"),
    ),
    "bruiser": Archetype(
        pgettext_lazy("archetype", "Bruiser"),
        _("Hard to bring down, and best at arm’s length."),
        {"strength": 8, "resistance": 8, "agility": 6, "vitality": 6, "will": 6, "logic": 4},
        {"brawl": 13, "clubs": 12, "intimidate": 12, "long_guns": 11, "streetwise": 9, "jump": 9},
        ("shotgun", "knuckles", "jacket"),
    ),
    "medic": Archetype(
        pgettext_lazy("archetype", "Medic"),
        _("Stops the bleeding, and keeps the others alive."),
        {"coordination": 6, "concentration": 7, "perception": 6, "logic": 8, "will": 6},
        {"medicine": 13, "notice": 12, "handguns": 10, "drive": 11, "blades": 10, "streetwise": 10},
        ("pocket_pistol", "light_vest"),
    ),
    "driver": Archetype(
        pgettext_lazy("archetype", "Driver"),
        _("Wins the chase, and mends the car afterwards."),
        {"coordination": 8, "speed": 7, "perception": 6, "invention": 7},
        {"drive": 13, "tinker": 13, "handguns": 9, "notice": 11, "streetwise": 11, "jump": 9},
        ("snub", "jacket"),
    ),
    "burglar": Archetype(
        pgettext_lazy("archetype", "Burglar"),
        _("Gets in unseen, and is quick with a knife."),
        {"strength": 4, "agility": 8, "coordination": 6, "speed": 7, "perception": 7, "invention": 6},
        {"sneak": 13, "jump": 11, "blades": 11, "tinker": 11, "notice": 10, "handguns": 10},
        ("pocket_pistol", "switchblade"),
    ),
    "blank": Archetype(
        pgettext_lazy("archetype", "From blank"),
        _("Ordinary attributes. You choose the skills and the gear."),
    ),
}
USUAL = ARCHETYPES["investigator"]
"""One whose cost stands for them all."""
MOST_IN_A_KIT = max(len(one.kit) for one in ARCHETYPES.values())
