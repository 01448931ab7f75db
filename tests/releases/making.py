"""A release's fixtures are the access tests' world, which holds every kind of secret and fills every table."""

import json
import re
from urllib.parse import urlencode

import time_machine
from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from chases.orders import Riding
from combat.fight.standing_orders import FightOrders
from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Campaign
from rolnegro.encounters.actions import undoing
from rolnegro.hosting import clock
from rolnegro.hosting.startup import prepare_database
from rolnegro.pace.actions.standing_orders import set_orders
from rolnegro.systems.sombra.gunfights import actions as gunfights
from sombra.gunfight.commands import Resolve
from sombra.gunfight.declarations import Action, Declaration, Verb
from sombra.gunfight.orders import Tactic
from tests.access import world_gunfights
from tests.access.markers import KEYS, VERBATIM, WORDS
from tests.access.roles import GM, OTHER, PLAYER, SPECTATOR
from tests.access.route import fill
from tests.access.routes import ROUTES
from tests.access.world import World
from tests.access.world_fights import latest_step
from tests.backups.sites import command
from tests.factories import PASSWORD
from tests.pace.orders import orders_for
from tests.releases import facts
from tests.releases.release import Release
from tests.systems.sombra.gunfights.table import HIT

PAGES = [
    "campaign",
    "scene",
    "combat_log",
    "image",
    "panel",
    "character",
    "character_tab",
    "post",
    "post_history",
]
PAGES += ["fight_plan", "request_results", "decks", "bestiary", "hazards", "catalogue"]
NUMBER = re.compile(r"\d{4}|(?<=Damage )\d+")
UNSENT = "unsent_words"


def make(folder):
    release, now = Release(folder), timezone.now().replace(microsecond=0)
    with time_machine.travel(now, tick=False):
        prepare_database()
        world = _in_mid_play()
        campaign, drafts = world.keys["campaign"], reverse("saved_drafts", args=[world.keys["campaign"]])
        clients = {role: _signed_in(world, role) for role in (GM, PLAYER, OTHER, SPECTATOR)}
        known = {
            "made_at": now.isoformat(),
            "campaign": campaign,
            "password": PASSWORD,
            "roles": {role: _role(world, role, client) for role, client in clients.items()},
            "draft": {"role": PLAYER, "page": drafts, "words": world.marker(UNSENT)},
            "turns": _turns(world.keys),
            "play": facts.play(campaign),
            "history": facts.history(campaign),
            "deadlines": facts.deadlines(campaign),
        }
        release.facts_file.write_text(
            json.dumps(known, ensure_ascii=False, indent=1) + "\n", encoding="utf-8"
        )
        release.workbook.write_bytes(clients[GM].get(reverse("export_workbook", args=[campaign])).getvalue())
        connection.cursor().execute("VACUUM")
        command("backup", release.backup)
        command("export", campaign, release.archive)


def _in_mid_play():
    world = World()
    _round_taken_back(world)
    orders = orders_for(FightOrders(spend=2, reserve=1), Tactic.RETURN_FIRE, Riding.SHOOTING)
    set_orders(world.by(PLAYER), world.keys["greta"], orders)
    Campaign.objects.update(pace_hours=48)
    assert clock.play()
    # As a real site stores it, and not with the tests' quick hash.
    hasher = PBKDF2PasswordHasher()
    User.objects.update(password=hasher.encode(PASSWORD, hasher.salt()))
    return world


def _round_taken_back(w):
    """An undo locks a round's declarations, so only a round that is locked already comes back just as it was."""
    fight = w.keys["locked_gunfight"] = world_gunfights.start(w, "El foso")
    shot = Declaration((Action(Verb.SHOOT, "a", (w.keys["gunman"],)),))
    world_gunfights.declare(w, fight, PLAYER, "gunwoman", 1, shot)
    world_gunfights.declare(w, fight, GM, "gunman", 1, world_gunfights.free("Recarga."))
    gunfights.resolve(w.by(GM, *HIT), fight, Resolve(1))
    undoing.undo(w.by(GM), fight, latest_step(fight))


def _signed_in(world, role):
    client = Client()
    client.force_login(User.objects.get(pk=world.users[role].pk))
    return client


def _role(world, role, client):
    """Who may read what comes from the access tables. The pages say only which of those facts they hold."""
    readers = {world.marker(name): who for name, who in WORDS.items()}
    readers |= {found[0]: who for words, who in VERBATIM.items() if (found := NUMBER.search(words))}
    hidden = {fact for fact, who in readers.items() if role not in who}
    hidden |= {world.keys[name] for name, who in KEYS.items() if role not in who}
    opens, not_found, shown = [], [], set()
    for route in (route for name in PAGES for route in ROUTES if route.name == name and route.get):
        address = f"{route.path(world.keys)}?{urlencode(fill(route.query, world.keys))}".rstrip("?")
        if route.admits(role, "GET"):
            found = facts.found_by(client, [address], {*readers, *hidden})
            if found - shown or _is_always_read(route, role):
                opens.append(address)
            shown |= found
        elif route.name in ("scene", "combat_log", "image", "panel", "character", "post") and not route.query:
            not_found.append(address)
    assert not shown & hidden, (role, shown & hidden)
    return {
        "username": world.users[role].username,
        "seat": world.members[role].key,
        "cookies": {settings.SESSION_COOKIE_NAME: client.cookies[settings.SESSION_COOKIE_NAME].value},
        "opens": opens,
        "not_found": not_found,
        "shown": sorted(shown),
        "hidden": sorted(hidden),
    }


def _is_always_read(route, role):
    """To keep the test quick, any other page is listed only if it shows the role something new."""
    return route.name in (("image", "combat_log") if role == GM else ("image", "scene")) and not route.query


def _turns(keys):
    """A player's roll, and the GM's round and cycle."""
    return {
        "roll": {"role": OTHER, "prompt": keys["roll_prompt"]},
        "gunfight": keys["locked_gunfight"],
        "chase": keys["undone_chase"],
    }
