"""A release's fixtures are the access tests' world, which holds every kind of secret, and some further play."""

import json
import re
import sys
from urllib.parse import urlencode

import time_machine
from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connection
from django.test import Client, override_settings
from django.urls import reverse
from django.utils import timezone

from rolnegro.accounts.models import User
from rolnegro.characters.audiences import Reader
from rolnegro.hosting import clock
from rolnegro.hosting.startup import prepare_database
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.posts.paging import PAGE_SIZE
from tests.access.markers import KEYS, VERBATIM, WORDS
from tests.access.roles import GM, OTHER, PLAYER, SPECTATOR
from tests.access.route import fill
from tests.access.routes import ROUTES
from tests.access.world import World
from tests.backups.sites import command
from tests.factories import PASSWORD
from tests.releases import facts, further_play
from tests.releases.release import Release

FILES = {"image", "case_pdf", "map_picture", "posted_map_picture"}
GUARDED = FILES | {"scene", "post", "combat_log", "panel", "character"}
GUARDED |= {"case_entry", "theory", "chapter", "posted_map", "scene_map"}
"""The pages that whoever is not let in must not find."""
PAGES = GUARDED | {"campaign", "character_tab", "post_history", "fight_plan", "request_results"}
PAGES |= {"decks", "bestiary", "hazards", "catalogue", "case", "theories", "languages", "edit_pitch"}
NUMBER = re.compile(r"\d{4}|(?<=Damage )\d+")
UNSENT = "unsent_words"
APPLICATIONS = ["application_message", "other_application_message"]


def make(folder):
    release, now = Release(folder), timezone.now().replace(microsecond=0)
    with time_machine.travel(now, tick=False):
        prepare_database()
        world = _in_mid_play()
        campaign, drafts = world.keys["campaign"], reverse("saved_drafts", args=[world.keys["campaign"]])
        application = reverse("answer_application", args=world.named("campaign", "application"))
        clients = {role: _signed_in(world, role) for role in (GM, PLAYER, OTHER, SPECTATOR)}
        known = {
            "made_at": now.isoformat(),
            "campaign": campaign,
            "password": PASSWORD,
            "roles": {role: _role(world, role, client) for role, client in clients.items()},
            "draft": {"role": PLAYER, "page": drafts, "words": world.marker(UNSENT)},
            "application": {"role": GM, "page": application, "words": world.marker(APPLICATIONS[0])},
            "turns": _turns(world.keys),
            "play": facts.play(campaign),
            "standing": facts.standing(campaign),
            "ballots": facts.ballots(campaign),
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
    with override_settings(WRITES_PER_MINUTE=sys.maxsize):
        for step in further_play.STEPS:
            step(world)
    for _pass in range(2):  # The second notes a gap.
        assert clock.beat_and_play(from_cron=False)
    # As a real site stores it, and not with the tests' quick hash.
    hasher = PBKDF2PasswordHasher()
    User.objects.update(password=hasher.encode(PASSWORD, hasher.salt()))
    return world


def _signed_in(world, role):
    client = Client()
    client.force_login(User.objects.get(pk=world.users[role].pk))
    return client


def _role(world, role, client):
    """Who may read what comes from the access tables. The pages say only which of those facts they hold."""
    readers = {world.marker(name): who for name, who in (WORDS | further_play.WORDS).items()}
    readers |= {found[0]: who for words, who in VERBATIM.items() if (found := NUMBER.search(words))}
    hidden = {fact for fact, who in readers.items() if role not in who}
    hidden |= {world.keys[name] for name, who in KEYS.items() if role not in who}
    # An archive holds no application, so that the GM is shown one is a fact apart.
    wanted = {*readers} - set(map(world.marker, APPLICATIONS)) | hidden
    found_on, always, not_found = {}, [], []
    for route in (route for route in (*ROUTES, *further_play.ROUTES) if route.name in PAGES and route.get):
        address = f"{route.path(world.keys)}?{urlencode(fill(route.query, world.keys))}".rstrip("?")
        if route.admits(role, "GET"):
            pages = _pages_of_a_scene(world, role, route) if route.name == "scene" else [address]
            found_on |= {page: facts.found_by(client, [page], wanted) for page in pages}
            always += pages if _is_always_read(route, role) else []
        elif route.name in GUARDED and not route.query:
            not_found.append(address)
    shown = set().union(*found_on.values())
    assert not shown & hidden, (role, shown & hidden)
    return {
        "username": world.users[role].username,
        "seat": world.members[role].key,
        "cookies": {settings.SESSION_COOKIE_NAME: client.cookies[settings.SESSION_COOKIE_NAME].value},
        "opens": _fewest_pages(found_on, always),
        "not_found": not_found,
        "shown": sorted(shown),
        "hidden": sorted(hidden),
    }


def _pages_of_a_scene(world, role, route):
    """A long scene's own address opens at the first unread post, so each of its pages is named by its first."""
    if route.query:
        return []
    access = access_to_scene(Reader(world.members[role]), fill(route.address.split()[-1], world.keys))
    address, firsts = route.path(world.keys), list(access.posts.order_by("position"))[::PAGE_SIZE]
    return [f"{address}?from={post.key}" for post in firsts] if len(firsts) > 1 else [address]


def _is_always_read(route, role):
    """Every file, every log for the GM, and for the others the pages that would be the first to leak."""
    pages = {"combat_log"} if role == GM else {"scene", "case"}
    return route.name in FILES | pages and not route.query


def _fewest_pages(found_on, always):
    """To keep the test quick, any other page is listed only if it shows the role something new."""
    pages = list(always)
    missing = set().union(*found_on.values()).difference(*(found_on[page] for page in pages))
    while missing:
        pages.append(max(found_on, key=lambda page: len(found_on[page] & missing)))
        missing -= found_on[pages[-1]]
    return pages


def _turns(keys):
    """A player's roll and turn, and the GM's rounds and cycle."""
    return {
        "roll": {"role": OTHER, "prompt": keys["roll_prompt"]},
        "turn": {"role": PLAYER, "prompt": keys["turn_prompt"]},
        "gunfight": keys["locked_gunfight"],
        "gunfight on a map": keys["gunfight_on_a_map"],
        "chase": keys["undone_chase"],
    }
