"""A campaign's list of investigative abilities, and which characters have each."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import NAMES, Character
from rolnegro.characters.queries import roster
from rolnegro.common.refusals import Refused
from rolnegro.systems.gumshoe.investigation.names import STARTER, among, identity, in_order, shown
from rolnegro.systems.gumshoe.system import gumshoe_rules

MOST_LISTED = 100
MOST_TO_A_CHARACTER = 60


def listed(campaign: Campaign) -> list[str]:
    """The campaign's list, which the whole table may know, as the reader is shown it."""
    names = gumshoe_rules(campaign).investigative
    return in_order(map(str, STARTER) if names is None else names)


def lacked_by(character: Character, campaign: Campaign) -> list[str]:
    """The listed abilities that the character could still learn."""
    return [name for name in listed(campaign) if not among(name, character.investigative)]


def teach(character: Character, name: str) -> None:
    """Gives a character one more ability, inside an action."""
    if among(name, character.investigative):
        message = _("%(name)s already has %(ability)s.")
        raise Refused(message % {"name": character.name, "ability": shown(name)})
    if len(character.investigative) >= MOST_TO_A_CHARACTER:
        message = _("A character can have at most %(limit)d investigative abilities.")
        raise Refused(message % {"limit": MOST_TO_A_CHARACTER})
    store(character, (*character.investigative, name))


def store(character: Character, names: tuple[str, ...]) -> None:
    character.stored_investigative = NAMES.dump(names)
    character.save(update_fields=["stored_investigative"])


@dataclass(frozen=True)
class Coverage:
    """An ability, and the names of the players' living characters who have it."""

    name: str
    is_listed: bool
    holders: list[str]


def coverage(gm: Reader) -> list[Coverage]:
    """The listed abilities, and any others that those characters have."""
    party = [one for one in roster(gm) if one.player_id and one.is_approved and not one.is_dead]
    holders: dict[str | int, list[str]] = {}
    for character in party:
        for ability in set(map(identity, character.investigative)):
            holders.setdefault(ability, []).append(gm.name_of(character))
    on_the_list = listed(gm.campaign)
    names = in_order([*on_the_list, *(name for one in party for name in one.investigative)])
    return [Coverage(name, name in on_the_list, holders.get(identity(name), [])) for name in names]
