"""Who reads a post, and which posts someone reads, are the same question."""

from django.db.models import Q
from hypothesis import given, settings
from hypothesis import strategies as st

from rolnegro.campaigns.models import Role
from rolnegro.campaigns.write_path import action
from rolnegro.characters.audiences import (
    ANYTHING,
    BLIND,
    EVERYONE,
    GM_ALONE,
    Reader,
    ViewAsReader,
    address_of,
    addressing,
    to_characters,
)
from rolnegro.characters.models import Character
from rolnegro.scenes import queries
from rolnegro.scenes.access import access_to_all_scenes, access_to_scene, readable_scenes
from rolnegro.scenes.actions.setting_up import SceneSetup, change_setup, open_scene
from rolnegro.scenes.many_scenes import UserCampaigns, UserScenes
from rolnegro.scenes.models import Post, Prompt, Removal, Roll, Scene, Voice
from rolnegro.scenes.posts.posting import Words, add_post
from rolnegro.scenes.readership import members_reading, witnesses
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
            scene = open_scene(by(table.members[GM]), SceneSetup("El desván"))
            for (author, to, moved), (cast, for_members, for_spectators, past) in steps:
                plant(by(table.members[author]), scene, to, moved)
                staging = SceneSetup(
                    "El desván", [table.keys[one] for one in cast], for_members, for_spectators
                )
                change_setup(by(table.members[GM]), scene, staging, with_the_past=past)
            found = {one: set(access_to_scene(Reader(one), scene).posts) for one in can_open(scene)}

            for post in Post.unfiltered.all():
                expected = {member for member, posts in found.items() if post in posts}
                assert set(members_reading(post)) == {member.pk for member in expected}

    def can_open(scene):
        return [one for one in members if readable_scenes(Reader(one)).filter(key=scene).exists()]

    check()


@action("post.write")
def plant_a_turn(act, scene, post_to, roll_to, removed):
    """A post, with a prompt for the same readers and a roll for others."""
    address, rolled = (
        to_characters(act, Character.objects.filter(name__in=to)) if isinstance(to, list) else to
        for to in (post_to, roll_to)
    )
    post = add_post(act, Scene.objects.get(key=scene), Voice.MEMBER, Words("Hola"), address)
    Post.unfiltered.filter(pk=post.pk).update(removed=removed)
    Prompt.unfiltered.create(scene=post.scene, topic=post.key, kind="post", **addressing(act, address))
    Roll.unfiltered.create(post=post, purpose="free 0", faces=[[6, 1]], **addressing(act, rolled))


def test_one_scene_many_scenes_and_the_witnesses_give_the_same_answers(table):
    """A page holds a reader's stays in memory, and the other two ask the database for them."""
    table.seat("La visita", Role.SPECTATOR)
    gm = table.members[GM]
    turns = st.tuples(st.sampled_from(list(table.members)), ADDRESSES, ADDRESSES, st.sampled_from(Removal))

    @settings(max_examples=30)
    @given(st.lists(st.tuples(turns, STAGINGS), min_size=2, max_size=4))
    def check(steps):
        with rolled_back():
            scene = open_scene(by(gm), SceneSetup("El desván"))
            for (author, *turn), (cast, for_members, for_spectators, past) in steps:
                plant_a_turn(by(table.members[author]), scene, *turn)
                staging = SceneSetup(
                    "El desván", [table.keys[one] for one in cast], for_members, for_spectators
                )
                change_setup(by(gm), scene, staging, with_the_past=past)

            for member in table.members.values():
                check_many_scenes(Reader(member))
            check_witnesses()

    def check_many_scenes(reader):
        seats = access_to_all_scenes(reader)
        scope, posts = UserScenes.of(seats), {post for seat in seats for post in seat.posts}
        rolls = Roll.unfiltered.filter(reader.may_read(ANYTHING), post__in=posts)
        assert set(UserCampaigns.of([reader]).scenes(Q())) == {seat.scene for seat in seats}
        assert set(scope.posts()) == posts
        assert set(scope.open_prompts()) == {one for seat in seats for one in queries.open_prompts(seat)}
        assert set(scope.posts().filter(scope.has_roll())) == {roll.post for roll in rolls}

    def check_witnesses():
        seen = {
            one: {post for seat in access_to_all_scenes(ViewAsReader(one)) for post in seat.posts}
            for one in Character.objects.all()
        }
        for post in Post.unfiltered.filter(reach="everyone").exclude(removed=Removal.WHOLE):
            expected = {character for character, posts in seen.items() if post in posts}
            assert set(witnesses(post.scene, address_of(post), post.sequence)) == expected

    check()
