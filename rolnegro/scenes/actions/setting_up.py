"""Setting scenes up, and who is in them."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.models import Place, Scene, Voice
from rolnegro.scenes.posting import SILENCE, Words, add_post


@dataclass(frozen=True)
class Staging:
    """`cast` holds characters' keys."""

    title: str
    cast: Sequence[str] = ()
    open_to_members: bool = False
    open_to_spectators: bool = False


@action("scene.open", gm_only=True)
def open_scene(
    act: Act, staging: Staging, opening: Words = SILENCE, *, out_of_character: bool = False
) -> str:
    scene = Scene(campaign=act.campaign, out_of_character=out_of_character)
    if out_of_character:
        scene.position = max(act.campaign.scenes.values_list("position", flat=True), default=0)
    _stage(act, scene, staging, with_the_past=True)
    if opening:
        add_post(act, scene, Voice.MEMBER if out_of_character else Voice.DIRECTOR, opening)
    return scene.key


@action("scene.restage", gm_only=True)
def restage(act: Act, key: str, staging: Staging, *, with_the_past: bool) -> None:
    """Newcomers read what came before only `with_the_past`. Those who leave keep what they could read."""
    _stage(act, access_to_scene(Reader(act.actor), key).scene, staging, with_the_past=with_the_past)


def open_table_scenes(act: Act) -> None:
    """The two scenes that every campaign starts with, named in the language of whoever founds it."""
    for title in (_("Rules"), _("Off-topic")):
        staging = Staging(title, open_to_members=True, open_to_spectators=True)
        _stage(act, Scene(campaign=act.campaign, out_of_character=True), staging, with_the_past=True)


def _stage(act: Act, scene: Scene, staging: Staging, *, with_the_past: bool) -> None:
    wanted = list(act.campaign.characters.filter(key__in=staging.cast, status=Character.Status.APPROVED))
    if len(wanted) < len(set(staging.cast)):
        raise Refused(_("Only approved characters can be in a scene."), field="cast")
    scene.title = staging.title
    scene.open_to_members = staging.open_to_members
    scene.open_to_spectators = staging.open_to_spectators
    scene.save()
    present = scene.places.filter(reads_until=None)
    present.exclude(character__in=wanted).update(reads_until=act.sequence)
    staying = set(present.values_list("character", flat=True))
    Place.objects.bulk_create(
        Place(scene=scene, character=character, reads_from=0 if with_the_past else act.sequence)
        for character in wanted
        if character.pk not in staying
    )
