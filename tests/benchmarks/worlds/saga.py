"""A long scene, and fights at the stages that `works.py` plays. Where to find them goes in `world.json`.

The scale multiplies the posts, the past fights and the campaigns. The measured player is always in twenty.
"""

import json

from django.conf import settings
from django.urls import reverse

from rolnegro.campaign_setup.actions.founding import found_campaign
from rolnegro.common.keys import new_key
from rolnegro.maps.state import Token
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Post, Unread
from tests.benchmarks.prose import POSTS
from tests.benchmarks.worlds.big_table import FIGHTERS, PLAYERS, THUGS, BigTable
from tests.benchmarks.worlds.stories import Author, fill
from tests.factories import MemberFactory, UserFactory, by, make_character, thin_starter_deck
from tests.maps.bank import ENTRANCE, make_bank
from tests.play.table import GM

CAMPAIGNS, PAST_FIGHTS, POSTS_ELSEWHERE = 20, 2, 50
PLAYER = PLAYERS[0]


def build(scale):
    users = {who: UserFactory(username=f"{who.lower()}_") for who in (GM, *PLAYERS)}
    table = BigTable("Niebla", users)
    saga = table.stage("La saga", PLAYERS)
    fill(saga, table.authors, POSTS * scale, recent=60)
    places = {"scene": table.url("scene", saga), "new_post": table.url("new_post", saga)}
    places |= _arguing(table, scale) | _about_to_roll(BigTable("Plomo", users, THUGS), scale)
    bank = table.stage("El banco", PLAYERS)
    make_bank(table.members[GM], bank, Token(table.keys[PLAYER], ENTRANCE.at))
    with thin_starter_deck():
        for number in range(2, CAMPAIGNS * scale):
            is_theirs = number < CAMPAIGNS
            player = users[PLAYER] if is_theirs else UserFactory()
            _other_campaign(number, player, POSTS_ELSEWHERE * (scale if is_theirs else 1))
    Unread.objects.filter(member=table.members[PLAYER], post__scene__key=saga).delete()
    first = Post.unfiltered.filter(scene__key=saga).earliest("pk")
    chat = table.campaign.scenes.filter(out_of_character=True).latest("pk")
    places |= {
        "first_page": f"{places['scene']}?from={first.key}",
        "chat": table.url("new_post", chat.key),
        **{name: table.url(name) for name in ("panel", "search", "book", "export_campaign", "upload_image")},
        "news": reverse("home"),
        "map": table.url("scene", bank),
        "marking": table.url("mark_map", bank),
    }
    world = {
        "campaign": table.campaign.key,
        "places": places,
        "characters": {name: table.keys[name] for name in PLAYERS},
        "sessions": {who: table.client(who).session.session_key for who in table.members},
    }
    (settings.DATA_DIR / "world.json").write_text(json.dumps(world, indent=1))


def _past_fights(table, scale):
    table.stage("El muelle", FIGHTERS)
    for _ in range(PAST_FIGHTS * scale):
        table.play_past_fight()


def _arguing(table, scale):
    """Proposals close with the last spend, so one is still owed."""
    _past_fights(table, scale)
    table.start_fight(FIGHTERS[:-1])
    for name, label in zip(FIGHTERS[1:4], ("Niebla espesa", "Suelo mojado", "Farol roto"), strict=True):
        table.propose(name, label, -1, "Nos favorece")
    return {"combat_log": table.url("combat_log", table.fight)}


def _about_to_roll(table, scale):
    """A fight and a gunfight, in a campaign apart: the measured panel would otherwise show them too."""
    _past_fights(table, scale)
    table.start_fight()
    places = {"fight_scene": table.url("scene", table.scene), "undo_turn": table.url("undo", table.fight)}
    table.stage("La gasolinera", PLAYERS + THUGS)
    table.start_gunfight()
    return places | {
        "gunfight_log": table.url("combat_log", table.fight),
        "round": table.url("resolve_round", table.fight),
        "undo_round": table.url("undo", table.fight),
    }


def _other_campaign(number, user, posts):
    gm = found_campaign(UserFactory(), new_key(), f"Campaña {number}", "")
    members = [MemberFactory(campaign=gm.campaign, user=one) for one in (user, UserFactory())]
    players = [Author(member, make_character(gm, member, f"Voz de {member.name}")) for member in members]
    scene = open_scene(by(gm), SceneSetup("El camino", [one.character.key for one in players]))
    fill(scene, [Author(gm), *players], posts, recent=3)
