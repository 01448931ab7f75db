"""Who reads a post, and which posts someone reads, are the same question."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rolnegro.campaigns.models import Role
from rolnegro.campaigns.write_path import action
from rolnegro.characters.audiences import BLIND, EVERYONE, GM_ALONE, Reader, to_characters
from rolnegro.characters.models import Character
from rolnegro.scenes import access, shifts
from rolnegro.scenes.actions.staging import Staging, restage
from rolnegro.scenes.models import Post, Scene, Voice
from rolnegro.scenes.posting import Words, add_post
from rolnegro.scenes.readership import members_reading
from tests.access.visits import rolled_back
from tests.factories import by
from tests.play.table import GM

NAMES = ["Greta", "Lourdes"]
SOME = st.lists(st.sampled_from(NAMES), unique=True)
STAGINGS = st.tuples(SOME, st.booleans(), st.booleans(), st.booleans())
POSTS = st.tuples(st.sampled_from([GM, *NAMES]), st.sampled_from([EVERYONE, GM_ALONE, BLIND]) | SOME)


@action("post.write")
def plant(act, scene, to):
    address = to_characters(act, Character.objects.filter(name__in=to)) if isinstance(to, list) else to
    add_post(act, Scene.objects.get(key=scene), Voice.MEMBER, Words("Hola"), address)


def test_the_readers_of_a_post_are_those_whose_filter_finds_it(table):
    table.seat("La visita", Role.SPECTATOR)
    members = list(table.members.values())

    @settings(max_examples=15)
    @given(st.lists(st.tuples(POSTS, STAGINGS), min_size=2, max_size=4))
    def check(steps):
        with rolled_back():
            for (author, to), (cast, for_members, for_spectators, past) in steps:
                plant(by(table.members[author]), table.scene, to)
                staging = Staging("La brecha", [table.keys[one] for one in cast], for_members, for_spectators)
                restage(by(table.members[GM]), table.scene, staging, with_the_past=past)
            found = {one: set(access.to_scene(Reader(one), table.scene).posts) for one in can_open()}

            for post in Post.objects.all():
                expected = {member for member, posts in found.items() if post in posts}
                assert {one for one in found if one.pk in members_reading(post)} == expected
                assert set(shifts.readers(post)) == expected

    def can_open():
        return [one for one in members if access.scenes(Reader(one)).filter(key=table.scene).exists()]

    check()
