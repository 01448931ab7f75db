"""Filters for Sistema Sombra. Its codes are worded by the `term` filter."""

from django.utils.safestring import SafeString

from rolnegro.campaigns.models import Campaign
from rolnegro.common.templating import add_filters, fragment, template_filter
from rolnegro.systems.sombra.sheets.wording.wounds import word_wound, wound_notes
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.trait_names import trait_name
from rolnegro.systems.sombra.terms import word_modifier
from sombra.modifiers import Rolled
from sombra.sheets import Sheet
from sombra.tables import Location, Severity

add_filters(word_modifier, word_wound)


@template_filter
def trait(key: str, campaign: Campaign) -> str:
    return trait_name(sombra_rules(campaign).trait(key))


@template_filter
def hit_points(sheet: Sheet, campaign: Campaign, *, apparent: bool = False) -> SafeString:
    """Hit points, with the apparent ones if they may differ. A player must be handed `sheet.as_believed()`."""
    may_differ = apparent or sheet.felt != sheet.wounds
    believed = sheet.as_believed().hit_points(sombra_rules(campaign)) if may_differ else None
    return fragment(
        "systems/sombra/sheets/hit_points.html",
        points=sheet.hit_points(sombra_rules(campaign)),
        apparent=believed,
    )


@template_filter
def d10_roll(rolled: Rolled, campaign: Campaign, caption: str = "") -> SafeString:
    return fragment(
        "systems/sombra/rolls/rolled.html",
        rolled=rolled,
        trait=trait(rolled.trait, campaign),
        caption=caption,
    )


@template_filter
def silhouette(sheet: Sheet) -> SafeString:
    """The body with its true and felt wounds. A player must be handed `sheet.as_believed()`."""
    felt = {wound.key: wound for wound in sheet.felt}
    parts, wounds = {}, []
    for location in Location:
        here = sorted((one for one in sheet.wounds if one.location is location), key=lambda one: -one.damage)
        worst = max((one.severity for one in here), key=list(Severity).index, default="unhurt")
        parts[location.value] = {"worst": worst, "lost": sum(one.lost for one in here)}
        wounds += [
            (word_wound(one), wound_notes(one), one != felt.get(one.key), felt.get(one.key)) for one in here
        ]
    return fragment("systems/sombra/sheets/silhouette.html", parts=parts, wounds=wounds)
