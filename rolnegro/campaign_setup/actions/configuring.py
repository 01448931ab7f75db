"""A campaign's settings and its list of general abilities."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace

from django.http import Http404
from django.utils.translation import gettext as _

from combat.abilities import AbilityClass
from rolnegro.campaigns.abilities import ABILITIES, Ability
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.pace import WEEKDAYS, Pace
from rolnegro.campaigns.rule_sets import as_columns
from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused

MOST_ABILITIES = 60


@dataclass(frozen=True)
class GroupFightSettings:
    order: str
    strict_order: bool
    toll_after_failure: bool
    injury_limit: int
    shock_limit: int
    point_budget: int | None


@dataclass(frozen=True)
class Configuration:
    """Whatever is None stays as it is."""

    title: str
    synopsis: str
    rule_sets: Collection[str]
    group_fights: GroupFightSettings | None = None
    pace: Pace | None = None
    on_silence: str | None = None
    advances: bool | None = None


@action("campaign.configure", gm_only=True)
def configure(act: Act, configuration: Configuration) -> None:
    """A rule set that is turned off keeps its sheets, its catalogue and its settings."""
    pace = configuration.pace or act.campaign.pace
    if set(pace.days_off) >= set(WEEKDAYS):
        raise Refused(_("Leave at least one day of the week for playing."), field="days_off")
    Campaign.objects.filter(pk=act.campaign.pk).update(
        pace_hours=pace.hours,
        days_off=sorted(set(pace.days_off)),
        time_zone=pace.zone,
        on_silence=configuration.on_silence or act.campaign.on_silence,
        advances=act.campaign.advances if configuration.advances is None else configuration.advances,
        title=configuration.title,
        synopsis=configuration.synopsis,
        **as_columns(configuration.rule_sets),
        **(asdict(configuration.group_fights) if configuration.group_fights else {}),
    )


@action("ability.add", gm_only=True)
def add_ability(act: Act, name: str, group: AbilityClass) -> str:
    if len(act.campaign.all_abilities) >= MOST_ABILITIES:
        message = _("The limit is %(limit)d abilities, retired ones included. Rename one instead.")
        raise Refused(message % {"limit": MOST_ABILITIES})
    ability = Ability(new_key(), group, name)
    _check_name(act.campaign, ability)
    _store(act.campaign, ability)
    return ability.key


@action("ability.edit", gm_only=True)
def edit_ability(act: Act, key: str, name: str, group: AbilityClass, *, retired: bool) -> None:
    """A default ability whose name is left alone goes on reading in each reader's language."""
    before = editable_ability(act.campaign, key)
    after = replace(before, group=group, retired=retired)
    if name != before.name:
        after = replace(after, custom_name=name)
        _check_name(act.campaign, after)
    _store(act.campaign, after)


def editable_ability(campaign: Campaign, key: str) -> Ability:
    """The rules and their messages name the required abilities, so those stay as they are."""
    ability = campaign.all_abilities.get(key)
    if ability is None or ability.is_required:
        raise Http404
    return ability


def _check_name(campaign: Campaign, ability: Ability) -> None:
    for other in campaign.all_abilities.values():
        if other.key != ability.key and other.answers_to(ability.name):
            if other.retired:
                message = _("“%(name)s” is a retired ability. Bring it back, or choose another name.")
            else:
                message = _("The campaign already has “%(name)s”. Choose another name.")
            raise Refused(message % {"name": other.name}, field="name")


def _store(campaign: Campaign, ability: Ability) -> None:
    campaign.stored_abilities = ABILITIES.dump(
        tuple((campaign.all_abilities | {ability.key: ability}).values())
    )
    campaign.save(update_fields=["stored_abilities"])
