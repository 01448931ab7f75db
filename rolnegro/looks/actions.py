"""The GM chooses how the campaign and its scenes look. An `image` is a key: "" removes the picture, None keeps it."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.accents import Accent
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.common.refusals import Refused
from rolnegro.images.models import Image
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.images import may_see


@action("campaign.look", gm_only=True)
def set_look(act: Act, accent: Accent, image: str | None = None) -> None:
    act.campaign.accent = accent
    if image is not None:
        act.campaign.cover = image and _usable(act, image).key
    act.campaign.save(update_fields=["accent", "cover"])


@action("scene.banner", gm_only=True)
def set_banner(act: Act, scene_key: str, image: str | None) -> None:
    scene = access_to_scene(Reader(act.actor), scene_key).scene
    if image is not None:
        scene.banner = _usable(act, image) if image else None
        scene.save(update_fields=["banner"])


def _usable(act: Act, key: str) -> Image:
    image = act.campaign.images.filter(key=key).first()
    if image is None or not may_see(Reader(act.actor), image):
        raise Refused(_("That picture is no longer here. Choose it again."))
    return image
