"""The news, the scene list and a search cost the same queries in a small world as in a larger one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rolnegro.campaigns.models import Role
from rolnegro.characters.models import Reach
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.unread import news
from tests.factories import MemberFactory, UserFactory, by, make_character

pytestmark = pytest.mark.django_db

QUERIES = {"news": 10, "scenes": 11, "search": 11}


class Game:
    def __init__(self, user, role):
        self.gm = MemberFactory(role=Role.GM, **({"user": user} if role == Role.GM else {}))
        campaign = self.gm.campaign
        self.player = MemberFactory(campaign=campaign, **({"user": user} if role == Role.PLAYER else {}))
        if role == Role.SPECTATOR:
            MemberFactory(campaign=campaign, user=user, role=role)
        self.character = make_character(self.gm, self.player, "Inés").key
        self.add_scene()

    def add_scene(self):
        """It has a post for everyone, one for the character, and one for the GM."""
        staging = SceneSetup("El puerto", [self.character], open_to_spectators=True)
        scene = open_scene(by(self.gm), staging, Words("Un faro."))
        whisper = NewPost(Words("El faro miente."), "", reach=Reach.NAMED, recipients=[self.character])
        write_post(by(self.gm), scene, whisper)
        write_post(by(self.player), scene, NewPost(Words("Odio el faro."), self.character, reach=Reach.GM))


def test_more_campaigns_scenes_and_posts_cost_no_more_queries(client):
    user = UserFactory()
    game = Game(user, Role.PLAYER)
    key = game.gm.campaign.key
    pages = {
        "news": reverse("home"),
        "scenes": reverse("campaign", args=[key]),
        "search": reverse("search", args=[key]) + "?q=faro",
    }

    def cost(address):
        with CaptureQueriesContext(connection) as queries:
            assert "El puerto" in client.get(address).text
        return len(queries)

    client.force_login(user)
    client.get(pages["news"])
    assert {name: cost(address) for name, address in pages.items()} == QUERIES

    game.add_scene()
    for role in Role:
        Game(user, role)
    assert {name: cost(address) for name, address in pages.items()} == QUERIES

    unread = [
        (one.reader.member.role, backlog.count) for one in news.for_user(user.pk) for backlog in one.backlogs
    ]
    assert sorted(unread) == [(Role.GM, 1), *[(Role.PLAYER, 2)] * 3, (Role.SPECTATOR, 1)]
