"""Reading facts off a site, in terms that outlast its wording, its look and its tables.

A release's `facts.json` holds what these functions gave then. They follow the code, and the file never changes.
"""

import re

from rolnegro.characters.models import Character, LedgerLine
from rolnegro.encounters.models import CombatLogEntry, DifficultyModifier, Encounter
from rolnegro.pace.models import StandingOrders
from rolnegro.scenes.models import Post, Prompt, Roll
from rolnegro.systems.gumshoe.fights.models import Plan
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.standing_orders import FIGHT_ORDERS
from rolnegro.systems.sombra.chases.standing_orders import CHASE_ORDERS
from rolnegro.systems.sombra.gunfights.standing_orders import GUNFIGHT_ORDERS
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet


def found_by(client, addresses, facts):
    """Those of the facts that the pages show. A number counts only as a word that a person would read."""
    sources, words = [], set()
    for address in addresses:
        page = client.get(address, follow=True)
        assert page.status_code == 200, address
        if page["Content-Type"].startswith("image/"):
            assert page.getvalue(), address
        else:
            sources.append(page.text)
            words.update(re.findall(r"\w+", re.sub(r"<[^>]*>", " ", page.text)))
    source = "".join(sources)
    return {fact for fact in facts if fact in (words if fact.isdigit() else source)}


def play(campaign):
    """All that a turn may change and an undo must put back."""
    characters = Character.objects.filter(campaign__key=campaign)
    encounters = Encounter.objects.filter(scene__campaign__key=campaign)
    return {one.key: _character(one) for one in characters} | {one.key: _encounter(one) for one in encounters}


def _character(character):
    sheet, sombra = sheet_of(character), unfiltered_sheet(character)
    orders = [row.orders for row in StandingOrders.objects.filter(character=character)]
    return {
        "pools": {name: f"{pool.points}/{pool.rating}" for name, pool in sheet.pools.items()},
        "pushes": sheet.pushes,
        "hand": [held.card.title for held in sheet.hand],
        "scores": dict(sombra.scores),
        "weapons": [f"{one.weapon.name}: {one.loaded}" for one in sombra.weapons],
        "wounds": [f"{one.location} {one.damage}" for one in sombra.wounds],
        "felt": [f"{one.location} {one.damage}" for one in sombra.felt],
        "orders": [
            f"spend {one.get(FIGHT_ORDERS).spend}, {one.get(GUNFIGHT_ORDERS)}, {one.get(CHASE_ORDERS)}"
            for one in orders
        ],
    }


def _encounter(encounter):
    prompts = Prompt.unfiltered.filter(topic=encounter.key, closed_by=None, answered=False, optional=False)
    return {
        "kind": encounter.kind,
        "over": encounter.ended is not None,
        "owed": sorted(
            f"{kind} {who or 'gm'}" for kind, who in prompts.values_list("kind", "character__key")
        ),
        "plans": sorted(Plan.objects.filter(encounter=encounter).values_list("character__key", flat=True)),
    }


def history(campaign):
    """What only grows. The posts of a thread that is still being imported are not yet the campaign's."""
    ours = {"action__campaign__key": campaign}
    rolls = Roll.unfiltered.filter(**ours).order_by("pk")
    return {
        "posts": Post.unfiltered.filter(**ours, scene__staged_by="").count(),
        "ledger lines": LedgerLine.unfiltered.filter(**ours).count(),
        "log entries": CombatLogEntry.unfiltered.filter(**ours).count(),
        "modifiers": DifficultyModifier.unfiltered.filter(**ours).count(),
        "faces": [str(roll.faces) for roll in rolls],
    }


def deadlines(campaign):
    prompts = Prompt.unfiltered.filter(scene__campaign__key=campaign, closed_by=None).exclude(due_at=None)
    return {one.key: one.due_at.isoformat() for one in prompts}
