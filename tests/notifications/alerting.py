"""A small table whose members are told things."""

from django.utils import timezone

from combat.ability_tests import AbilityTest
from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Role
from rolnegro.characters.models import Reach
from rolnegro.notifications import inbox, passes
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import ask_for_test
from tests.factories import MemberFactory, by, make_character


class Party:
    def __init__(self, title="El puerto"):
        self.gm = MemberFactory(role=Role.GM, campaign__title="Niebla", campaign__pace_hours=24)
        self.campaign = self.gm.campaign
        self.greta, self.lourdes = MemberFactory.create_batch(2, campaign=self.campaign)
        seats = {self.greta: "Greta", self.lourdes: "Lourdes"}
        self.keys = {member: make_character(self.gm, member, name).key for member, name in seats.items()}
        self.scene = open_scene(by(self.gm), SceneSetup(title, list(self.keys.values())))

    def post(self, body, to=None):
        reach, recipients = (Reach.NAMED, [self.keys[to]]) if to else (Reach.EVERYONE, [])
        return write_post(
            by(self.gm), self.scene, NewPost(Words(body), "", reach=reach, recipients=recipients)
        )

    def ask(self, member):
        topic = ask_for_test(by(self.gm), self.scene, [self.keys[member]], AbilityTest("health", 4))
        return Prompt.unfiltered.get(topic=topic, kind="test").key

    def bell(self, member):
        assert passes.gather()
        return User.objects.get(pk=member.user_id).unseen_alerts

    def read(self, member):
        assert passes.gather()
        inbox.mark_seen(member.user_id, timezone.now())
        return [alert.text for alert in inbox.listed(member.user_id)]
