"""Bringing a character into a scene as the GM approves them, so that their player waits only once."""

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import Reader
from rolnegro.characters.forms.extra_fields import ExtraField
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access_rule import IS_PUBLISHED, IS_READY
from rolnegro.scenes.models import Place, Scene
from rolnegro.scenes.ordering import scene_order


def scenes_in_play(campaign: Campaign) -> QuerySet[Scene]:
    return campaign.scenes.filter(IS_READY, IS_PUBLISHED, closed=False, out_of_character=False)


def first_scene_field(gm: Reader) -> ExtraField:
    """No scene is chosen beforehand, since a newcomer reads its past."""
    scenes = sorted(scenes_in_play(gm.campaign), key=scene_order)
    choices = [("", _("None yet")), *((scene.key, scene.title) for scene in scenes)]
    field = forms.CharField(
        label=_("First scene"),
        required=False,
        widget=forms.Select(choices=choices) if scenes else forms.HiddenInput,
        help_text=_("They join its cast, and read all that was posted there for everyone."),
    )
    return ExtraField("first_scene", field, _join_the_cast)


def _join_the_cast(key: str, act: Act, character: Character) -> None:
    if not key:
        return
    scene = scenes_in_play(act.campaign).filter(key=key).first()
    if scene is None:
        raise Refused(_("That scene is no longer open, so nothing was approved. Choose again."))
    Place.objects.create(scene=scene, character=character, reads_from=0)


def in_no_scene(campaign: Campaign, characters: list[Character]) -> list[Character]:
    """Those of some players' characters whose player has no scene of the story to post in."""
    scenes = scenes_in_play(campaign)
    if scenes.filter(open_to_members=True).exists():
        return []
    placed = set(
        Place.objects.filter(scene__in=scenes, reads_until=None).values_list("character__player", flat=True)
    )
    return [one for one in characters if one.player_id not in placed]
