"""A campaign's settings and its list of general abilities."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.pace import WEEKDAYS, Pace
from rolnegro.campaigns.rule_systems import as_columns
from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.refusals import Refused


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
    rule_systems: Collection[str]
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
        **as_columns(configuration.rule_systems),
        **(asdict(configuration.group_fights) if configuration.group_fights else {}),
    )
