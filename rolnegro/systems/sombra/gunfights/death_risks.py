"""Whom the GM could take out of play by closing a phase or ending it all, for each kind of encounter."""

from collections.abc import Iterable, Iterator
from functools import cache

from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.encounters.reader_view import Sight
from rolnegro.encounters.whereabouts import timed_elsewhere
from rolnegro.systems.sombra.death_warnings import word_burst, word_peril
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from sombra.death_risk import Intention, Peril
from sombra.gunfight.state import Stance
from sombra.gunfight.view import GunfightView
from sombra.passing_time import is_bleeding


def of_round(sight: Sight) -> list[str]:
    """A round that is held has been rolled, and its account says who falls.

    A gun can burst only then, since a fumble always holds the round for the GM's ruling.
    """
    fight: GunfightView = sight.view
    if fight.ending or (fight.held and not fight.held.fumbles):
        return []
    intentions = [
        (sight.choices(sight.known[key]), one.intends.declaration)
        for key, one in fight.combatants.items()
        if one.intends
    ]
    present = played_among(
        sight, (key for key, one in fight.combatants.items() if one.stance is not Stance.FLED)
    )
    perils = perils_of(sight, present, intentions, rounds=1, fresh_rounds=0)
    if fight.held:
        fumblers = [one.name for one in fight.held.fumbles]
        return [word_burst(name) for name, peril in perils if name in fumblers and peril.with_a_burst]
    return [warning for name, peril in perils for warning in word_peril(name, peril)]


def perils_of(
    sight: Sight, victims: list[Character], intentions: list[Intention], **bleeding: int
) -> Iterator[tuple[str, Peril]]:
    """With each victim's name. Nobody bleeds here whose time another encounter keeps."""
    rules, elsewhere = (
        sombra_rules(sight.seat.reader.campaign),
        cache(lambda: timed_elsewhere(sight.encounter)),
    )
    intentions = [one for one in intentions if not sight.known[one[0].who.key].is_dead]
    for victim in victims:
        sheet = unfiltered_sheet(victim)
        still = is_bleeding(sheet) and victim.key in elsewhere()
        yield victim.name, Peril(victim.key, sheet, intentions, rules, **({} if still else bleeding))


def played_among(sight: Sight, keys: Iterable[str]) -> list[Character]:
    """The fall of the GM's own characters is what a round is for, and would bury the warnings that matter."""
    return [one for one in living(sight.known[key] for key in keys) if one.player_id]
