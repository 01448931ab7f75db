"""The partners in a joint test. Each has a prompt that keeps their offer until the leader rolls."""

from dataclasses import dataclass

from django.db.models import QuerySet

from combat.cards import HouseRules
from combat.effects import PoolChange
from combat.joint_tests import Joint, Share, payable, share
from rolnegro.campaigns.write_path import Act
from rolnegro.characters import ledger
from rolnegro.characters.living import living
from rolnegro.characters.models import Cause, Character
from rolnegro.characters.sheets import selecting_sheets, with_sheets
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.rows import close_prompts
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.systems.gumshoe.ability_tests.asking import askable
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


@dataclass(frozen=True)
class PartnerOffer:
    """What a partner offers the `leader`, who is named. With no `points`, they stayed out or have yet to answer."""

    joint: Joint
    leader: str
    ability: str
    points: int = 0


OFFER = PromptTerms("join", PartnerOffer)


def candidates(access: Access) -> list[Character]:
    """Whom the reader can invite. A player is not told who among the living is able to take part."""
    return askable(access) if access.reader.is_gm else living(queries.cast(access))


def open_offers(leading: Prompt) -> QuerySet[Prompt]:
    return Prompt.unfiltered.filter(topic=leading.topic, kind=OFFER.kind, closed_by=None)


def close_with_offers(act: Act, leading: Prompt) -> None:
    close_prompts(act, [leading, *open_offers(leading)])


def expected(leading: Prompt, house: HouseRules) -> list[Share]:
    """What a roll would collect now. The leader is shown it, as the whole scene will be with the roll."""
    return [_share(partner, offer, house) for partner, offer in _standing(leading)]


def collect(act: Act, leading: Prompt) -> list[Share]:
    """Each partner pays what they offered, as far as their pool and cards now allow."""
    shares = []
    for partner, offer in _standing(leading):
        shares.append(_share(partner, offer, gumshoe_rules(act.campaign).house))
        if paid := shares[-1].paid:
            ledger.record(act, partner, [PoolChange(offer.ability, -paid)], Cause.TEST)
    return shares


def _share(partner: Character, offer: PartnerOffer, house: HouseRules) -> Share:
    return share(offer.joint, partner.name, offer.points, payable(sheet_of(partner), offer.ability, house))


def _standing(leading: Prompt) -> list[tuple[Character, PartnerOffer]]:
    """The offers that still stand. One lapses if its character dies or, being a player's, has left the scene."""
    present = set(queries.whole_cast(leading.scene).values_list("pk", flat=True))
    prompts = with_sheets(selecting_sheets(open_offers(leading)).order_by("pk"))
    offers = [(prompt.character, OFFER.of(prompt)) for prompt in prompts if prompt.character]
    offers = [(one, offer) for one, offer in offers if not one.is_dead]
    return [
        (one, offer) for one, offer in offers if offer.points and (one.pk in present or not one.player_id)
    ]
