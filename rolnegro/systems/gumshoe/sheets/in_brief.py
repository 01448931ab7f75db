"""Pools, cards and fate in brief, for the GM's panel and for a player who is catching up."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django_stubs_ext import StrOrPromise

from combat.cards import Harm, count
from combat.sheets import Fate, Sheet
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.slots import CharacterPage
from rolnegro.common.templating import fragment
from rolnegro.panel.summaries import SheetInBrief
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import GUMSHOE, gumshoe_rules, uses_gumshoe
from rolnegro.systems.gumshoe.terms import FATES


@dataclass(frozen=True)
class PoolsInBrief(SheetInBrief):
    template = "systems/gumshoe/sheets/in_brief.html"
    order = 20

    fate: Fate
    boxes: SafeString
    harm_counts: tuple[tuple[Harm, int, int], ...]
    """For each harm, the cards held and the limit."""
    cards: tuple[str, ...]

    @property
    def tag(self) -> StrOrPromise:
        return "" if self.fate is Fate.IN_PLAY else FATES[self.fate]


def for_panel(reader: Reader, character: Character) -> PoolsInBrief | None:
    """A player's character with no pools is shown only if they have no other sheet."""
    sheet, campaign = sheet_of(character), reader.campaign
    if not sheet.pools and (
        not character.player or CharacterPage(reader, character).has_sheet_besides(GUMSHOE)
    ):
        return None
    cards = tuple(held.card.title for held in sheet.hand)
    rules = gumshoe_rules(campaign)
    rated = tuple((one, sheet.pool(one.key)) for one in rules.abilities if sheet.pool(one.key).rating)
    boxes = fragment("systems/gumshoe/sheets/pool_boxes.html", pools=rated, pushes=sheet.pushes)
    counts = tuple((harm, count(sheet.hand, harm), rules.limits.of(harm)) for harm in Harm)
    return PoolsInBrief(sheet.fate, boxes, counts, cards)


def for_catching_up(page: CharacterPage) -> Sheet | None:
    sheet = sheet_of(page.character)
    return sheet if uses_gumshoe(page.reader.campaign) and sheet.pools else None
