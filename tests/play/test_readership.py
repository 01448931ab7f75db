"""Who reads a post, and which posts someone reads, are the same question."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rolnegro.campaigns.models import Role
from rolnegro.campaigns.write_path import action
from rolnegro.characters.audiences import BLIND, EVERYONE, GM_ALONE, Reader, to_characters
from rolnegro.characters.models import Character
from rolnegro.scenes import access
from rolnegro.scenes.actions.staging import Staging, open_scene, restage
from rolnegro.scenes.models import Post, Scene, Voice
from rolnegro.scenes.posting import Words, add_post
from rolnegro.scenes.readership import members_reading
from tests.access.visits import rolled_back
from tests.factories import by
from tests.play.table import GM

NAMES = ["Greta", "Lourdes"]
SOME = st.lists(st.sampled_from(NAMES), unique=True)
STAGINGS = st.tuples(SOME, st.booleans(), st.booleans(), st.booleans())
ADDRESSES = st.sampled_from([EVERYONE, GM_ALONE, BLIND]) | SOME
POSTS = st.tuples(st.sampled_from([GM, *NAMES, "La visita"]), ADDRESSES, st.booleans())


@action("post.write")
def plant(act, scene, to, moved):
    address = to_characters(act, Character.objects.filter(name__in=to)) if isinstance(to, list) else to
    post = add_post(act, Scene.objects.get(key=scene), Voice.MEMBER, Words("Hola"), address)
    Post.unfiltered.filter(pk=post.pk).update(moved=moved)


def test_the_readers_of_a_post_are_those_whose_filter_finds_it(table):
    table.seat("La visita", Role.SPECTATOR)
    members = list(table.members.values())

    @settings(max_examples=30)
    @given(st.lists(st.tuples(POSTS, STAGINGS), min_size=2, max_size=4))
    def check(steps):
        with rolled_back():
            scene = open_scene(by(table.members[GM]), Staging("El desván"))
            for (author, to, moved), (cast, for_members, for_spectators, past) in steps:
                plant(by(table.members[author]), scene, to, moved)
                staging = Staging("El desván", [table.keys[one] for one in cast], for_members, for_spectators)
                restage(by(table.members[GM]), scene, staging, with_the_past=past)
            found = {one: set(access.to_scene(Reader(one), scene).posts) for one in can_open(scene)}

            for post in Post.unfiltered.all():
                expected = {member for member, posts in found.items() if post in posts}
                assert set(members_reading(post)) == {member.pk for member in expected}

    def can_open(scene):
        return [one for one in members if access.scenes(Reader(one)).filter(key=scene).exists()]

    check()
