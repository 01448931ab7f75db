"""Reading facts off a site, in terms that outlast its wording, its look and its tables.

A release's `facts.json` holds what these functions gave then. They follow the code, and the file never changes.
"""

import re

from rolnegro.advancement.models import Purchase
from rolnegro.advancement.points import POINTS
from rolnegro.campaigns.models import Campaign
from rolnegro.case.models import Knowledge
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.characters.sheets import drafted_numbers
from rolnegro.encounters.models import CombatLogEntry, DifficultyModifier, Encounter
from rolnegro.languages.models import Fluency
from rolnegro.maps.versions import unfiltered_version
from rolnegro.pace.models import StandingOrders
from rolnegro.scenes.models import Post, Prompt, Roll, UnpublishedPost
from rolnegro.systems.free.sheets.numbers import unfiltered_numbers
from rolnegro.systems.gumshoe.fights.models import Plan
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.standing_orders import FIGHT_ORDERS
from rolnegro.systems.sombra.chases.standing_orders import CHASE_ORDERS
from rolnegro.systems.sombra.gunfights.standing_orders import GUNFIGHT_ORDERS
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.votes.ballots import BALLOTS


def found_by(client, addresses, facts):
    """Those of the facts that the pages show. A number counts only as a word that a person would read."""
    sources, words = [], set()
    for address in addresses:
        page = client.get(address, follow=True)
        assert page.status_code == 200, address
        if page["Content-Type"].startswith(("image/", "application/pdf")):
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


def standing(key):
    """What stands besides `play`, and an undo must also put back. A release has the names that it could store."""
    campaign = Campaign.objects.get(key=key)
    characters, scenes = list(campaign.characters.all()), list(campaign.scenes.all())
    drafts, theirs = [one for one in characters if not one.is_approved], {"character__campaign": campaign}
    asked = Prompt.unfiltered.filter(scene__campaign=campaign, closed_by=None, optional=False)
    return {
        "look": [campaign.accent, campaign.cover, sum(bool(one.banner_id) for one in scenes)],
        "asked": _lines(asked, "topic", "kind", "character__key"),
        "languages": _lines(Fluency.objects.filter(**theirs), "character__key", "language__key"),
        "knowledge": _lines(Knowledge.unfiltered.filter(**theirs), "character__key", "part__key"),
        "unpublished": _lines(UnpublishedPost.unfiltered.filter(scene__campaign=campaign), "scene__key"),
        "purchases": _lines(Purchase.objects.filter(**theirs), "character__key", "state"),
        "points": {one.key: points for one in characters if (points := POINTS.unfiltered(one).points)},
        "free numbers": {one.key: list(unfiltered_numbers(campaign, one).values()) for one in characters},
        "drafts": {
            one.key: {code: drafted_numbers(one, code) for code in campaign.rule_systems} for one in drafts
        },
        "maps": {
            one.key: _map(version.unfiltered_state) for one in scenes if (version := unfiltered_version(one))
        },
    }


def _map(state):
    return {
        "tokens": sorted(f"{one.key} {one.at.x:.1f} {one.at.y:.1f} {one.hidden}" for one in state.tokens),
        "walls": len(state.layout.walls),
        "open doors": sorted(state.open_doors),
        "cleared for": sorted(" ".join(one.characters) for one in state.clearings) if state.has_fog else None,
    }


def _lines(rows, *fields):
    return sorted(" ".join(map(str, row)) for row in rows.values_list(*fields))


def ballots(campaign):
    """The choices made, of which an archive leaves out the secret ones."""
    cast = Prompt.unfiltered.filter(scene__campaign__key=campaign, kind=BALLOTS.kind, answered=True)
    return {one.key: list(BALLOTS.of(one).chosen) for one in cast}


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
