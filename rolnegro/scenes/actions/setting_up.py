"""Setting scenes up, and who is in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.models import Place, Scene, Voice
from rolnegro.scenes.posts.posting import SILENCE, Words, add_post

AFTER_OPENING: list[Callable[[Act, Scene], None]] = []
"""What features do with a new scene. For one that was prepared, that is when it is published."""


@dataclass(frozen=True)
class SceneSetup:
    """A scene's title, the keys of its cast, and whom else it is open to."""

    title: str
    cast: Sequence[str] = ()
    open_to_members: bool = False
    open_to_spectators: bool = False


@action("scene.open", gm_only=True)
def open_scene(
    act: Act, setup: SceneSetup, opening: Words = SILENCE, *, out_of_character: bool = False
) -> str:
    scene = add_scene(act, setup, out_of_character=out_of_character)
    if opening:
        add_post(act, scene, Voice.MEMBER if out_of_character else Voice.DIRECTOR, opening)
    return scene.key


def add_scene(act: Act, setup: SceneSetup, *, out_of_character: bool, unpublished: bool = False) -> Scene:
    scene = Scene(campaign=act.campaign, out_of_character=out_of_character, unpublished=unpublished)
    if out_of_character:
        scene.position = max(act.campaign.scenes.values_list("position", flat=True), default=0)
    _set_up(act, scene, setup, with_the_past=True)
    if not unpublished:
        note_opening(act, scene)
    return scene


def note_opening(act: Act, scene: Scene) -> None:
    for follow in AFTER_OPENING:
        follow(act, scene)


@action("scene.restage", gm_only=True)
def change_setup(act: Act, key: str, setup: SceneSetup, *, with_the_past: bool) -> None:
    """Changes a scene's setup. Newcomers read what came before only `with_the_past`; leavers keep what they read."""
    _set_up(act, access_to_scene(Reader(act.actor), key).scene, setup, with_the_past=with_the_past)


def open_table_scenes(act: Act) -> None:
    """Opens the two scenes that every campaign starts with, named in the language of whoever founds it."""
    for title in (_("Rules"), _("Off-topic")):
        setup = SceneSetup(title, open_to_members=True, open_to_spectators=True)
        _set_up(act, Scene(campaign=act.campaign, out_of_character=True), setup, with_the_past=True)


def _set_up(act: Act, scene: Scene, setup: SceneSetup, *, with_the_past: bool) -> None:
    wanted = list(act.campaign.characters.filter(key__in=setup.cast, status=Character.Status.APPROVED))
    if len(wanted) < len(set(setup.cast)):
        raise Refused(_("Only approved characters can be in a scene."), field="cast")
    scene.title = setup.title
    scene.open_to_members = setup.open_to_members
    scene.open_to_spectators = setup.open_to_spectators
    scene.save()
    present = scene.places.filter(reads_until=None)
    present.exclude(character__in=wanted).update(reads_until=act.sequence)
    staying = set(present.values_list("character", flat=True))
    Place.objects.bulk_create(
        Place(scene=scene, character=character, reads_from=0 if with_the_past else act.sequence)
        for character in wanted
        if character.pk not in staying
    )
