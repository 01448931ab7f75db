"""The GM lets time pass, and wounds bleed. A collapse is told in each open scene where the character is in sight."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.met_characters import in_plain_sight
from rolnegro.scenes.models import Scene, Voice
from rolnegro.scenes.posts.posting import SILENCE, add_post
from rolnegro.systems.sombra.sheets.kind import SombraCause
from rolnegro.systems.sombra.sheets.queries import bleeding
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from sombra.gunfight.events import Became
from sombra.passing_time import Forecast, forecast


@dataclass(frozen=True)
class TimePreview:
    """What the time would do to each character, with the scenes that would be told of their collapse."""

    rounds: int
    forecasts: list[tuple[Character, Forecast, list[Scene]]]

    @property
    def key(self) -> str:
        """A digest that changes if the time, the people, the wounds or the witnesses do."""
        told = [
            (one.key, expected.effects, expected.dying_in, [scene.key for scene in scenes])
            for one, expected, scenes in self.forecasts
        ]
        return hashlib.sha256(repr((self.rounds, told)).encode()).hexdigest()[:16]


def preview(reader: Reader, keys: Collection[str], rounds: int) -> TimePreview:
    chosen = [one for one in bleeding(reader) if one.key in keys]
    forecasts = {
        one: forecast(unfiltered_sheet(one), rounds, sombra_rules(reader.campaign)) for one in chosen
    }
    accesses = access_to_all_scenes(reader) if any(one.sinks_to for one in forecasts.values()) else []
    published = [access for access in accesses if not access.scene.unpublished]
    in_play = [access for access in published if not (access.scene.closed or access.scene.out_of_character)]
    seen = {access.scene: in_plain_sight(access) for access in in_play}
    return TimePreview(
        rounds,
        [
            (one, expected, [scene for scene in seen if expected.sinks_to and one in seen[scene]])
            for one, expected in forecasts.items()
        ],
    )


@action("character.pass_time", gm_only=True)
def pass_time(act: Act, keys: Collection[str], rounds: int, reason: str, previewed: str) -> None:
    """Let wounds bleed, but only as the GM has seen: `previewed` is the key of the preview that they read."""
    coming = preview(Reader(act.actor), keys, rounds)
    if coming.key != previewed:
        raise Refused(_("This is not what you previewed. Read what would happen now, and confirm again."))
    for character, expected, scenes in coming.forecasts:
        ledger.record(act, character, expected.effects, SombraCause.TIME, reason)
        for scene in scenes:
            assert expected.sinks_to is not None
            add_post(act, scene, Voice.RULES, SILENCE, notice=Became(character.name, expected.sinks_to))
