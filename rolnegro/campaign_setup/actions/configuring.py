"""A campaign's settings."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.campaign_setup.system_parts import SettingsChange
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.pace import WEEKDAYS, Pace
from rolnegro.campaigns.rule_systems import chosen
from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.refusals import Refused
from rolnegro.encounters.queries import stranded


@dataclass(frozen=True)
class Configuration:
    """A campaign's new settings. Whatever is None stays as it is."""

    title: str
    synopsis: str
    rule_systems: Collection[str]
    system_settings: Collection[SettingsChange] = ()
    pace: Pace | None = None
    on_silence: str | None = None
    advances: bool | None = None


@action("campaign.configure", gm_only=True)
def configure(act: Act, configuration: Configuration) -> None:
    """Change the settings. A rule system that is turned off keeps its sheets, its catalogue and its own settings."""
    if encounter := stranded(act.campaign, configuration.rule_systems):
        message = _("“%(title)s” is still being played. End it before you turn its rule set off.")
        raise Refused(message % {"title": encounter.title}, field="rule_systems")
    pace = configuration.pace or act.campaign.pace
    if set(pace.days_off) >= set(WEEKDAYS):
        raise Refused(_("Leave at least one day of the week for playing."), field="days_off")
    stored_settings = dict(act.campaign.stored_settings)
    for change in configuration.system_settings:
        stored_settings |= change.entry(act.campaign)
    Campaign.objects.filter(pk=act.campaign.pk).update(
        pace_hours=pace.hours,
        days_off=sorted(set(pace.days_off)),
        time_zone=pace.zone,
        on_silence=configuration.on_silence or act.campaign.on_silence,
        advances=act.campaign.advances if configuration.advances is None else configuration.advances,
        title=configuration.title,
        synopsis=configuration.synopsis,
        rule_systems=chosen(configuration.rule_systems),
        stored_settings=stored_settings,
    )
