"""The GM lets time pass, and wounds bleed."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger, queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Cause, Character
from sombra.passing_time import Forecast, forecast


@dataclass(frozen=True)
class Preview:
    rounds: int
    forecasts: list[tuple[Character, Forecast]]

    @property
    def key(self) -> str:
        """The same only for the same time, the same people and the same wounds."""
        told = [(one.key, outlook.effects, outlook.dying_in) for one, outlook in self.forecasts]
        return hashlib.sha256(repr((self.rounds, told)).encode()).hexdigest()[:16]


def preview(reader: Reader, keys: Collection[str], rounds: int) -> Preview:
    chosen = [one for one in queries.bleeding(reader) if one.key in keys]
    return Preview(
        rounds, [(one, forecast(one.sombra_sheet, rounds, reader.campaign.sombra)) for one in chosen]
    )


@action("character.pass_time", gm_only=True)
def pass_time(act: Act, keys: Collection[str], rounds: int, reason: str, previewed: str) -> None:
    """`previewed` is the key of the preview that the GM read: nothing happens that they have not seen."""
    coming = preview(Reader(act.actor), keys, rounds)
    if coming.key != previewed:
        raise Refused(_("This is not what you previewed. Read what would happen now, and confirm again."))
    for character, outlook in coming.forecasts:
        ledger.record(act, character, outlook.effects, Cause.TIME, reason)
