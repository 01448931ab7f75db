"""Who can be awarded points, what waits for the GM, and what has been awarded and spent."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from rolnegro.advancement.models import UNSETTLED, Award, Purchase
from rolnegro.advancement.points import POINTS
from rolnegro.advancement.spending import Spending
from rolnegro.campaigns.models import Action
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.characters.queries import approved, roster

LATEST_SHOWN = 20


@dataclass(frozen=True)
class Balance:
    """A character's points, with the purchase that waits or was returned, and why it could not be approved now."""

    character: Character
    points: int
    purchase: Purchase | None
    obstacle: str


def party(gm: Reader) -> list[Character]:
    return [one for one in roster(gm) if one.player_id and one.is_approved and not one.is_dead]


def balances(reader: Reader, characters: Iterable[Character]) -> list[Balance]:
    """The balances of those of these characters who were ever awarded points. The reader controls them all."""
    awarded = [one for one in characters if POINTS.was_ever_awarded(one)]
    unsettled = Purchase.objects.filter(character__in=awarded, state__in=UNSETTLED)
    purchases = {one.character_id: one for one in unsettled} if awarded else {}
    found = []
    for character in awarded:
        spending, purchase = Spending(reader, character), purchases.get(character.pk)
        obstacle = spending.obstacle(purchase.items) if purchase else ""
        found.append(Balance(character, spending.points, purchase, obstacle))
    return found


def waiting(gm: Reader, characters: Iterable[Character]) -> list[Balance]:
    return [one for one in balances(gm, characters) if one.purchase and one.purchase.is_waiting]


def purchase(reader: Reader, key: str) -> Purchase:
    """A purchase of a character whom the reader controls, or a 404."""
    found = get_object_or_404(_purchases(reader), key=key)
    found.character = approved(reader, found.character.key)
    return found


def undoable(gm: Reader, key: str) -> Award | Purchase:
    """An award, or a purchase that was approved, or a 404. Either may have been undone."""
    if award := gm.campaign.awards.filter(key=key).first():
        return award
    return purchase(gm, get_object_or_404(_purchases(gm).exclude(action=None), key=key).key)


@dataclass(frozen=True)
class Past:
    """An award or an approved purchase, and the names of those whom it was for."""

    done: Award | Purchase
    action: Action
    names: list[str]


def latest(gm: Reader) -> list[Past]:
    awards = gm.campaign.awards.select_related("action").order_by("-action")[:LATEST_SHOWN]
    bought = _purchases(gm).exclude(action=None).select_related("action").order_by("-action")[:LATEST_SHOWN]
    both: list[Award | Purchase] = [*awards, *bought]
    by_action = {one.action: one for one in both if one.action}
    names: dict[int, dict[int, str]] = {}
    lines = LedgerLine.unfiltered.filter(action__in=by_action).order_by("pk")
    for action_id, character_id, name in lines.values_list("action", "character", "character__name"):
        names.setdefault(action_id, {})[character_id] = name
    actions = sorted(by_action, key=lambda one: -one.sequence)[:LATEST_SHOWN]
    return [Past(by_action[one], one, list(names.get(one.pk, {}).values())) for one in actions]


def _purchases(reader: Reader) -> QuerySet[Purchase]:
    return Purchase.objects.filter(character__campaign=reader.campaign).select_related("character")
