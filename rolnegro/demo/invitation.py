"""The things that a visitor is invited to try, each with its seat and its place."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.characters.audiences import Reader
from rolnegro.demo.people import Person
from rolnegro.demo.story import cast
from rolnegro.scenes.access import access_to_all_scenes
from rolnegro.scenes.links import scene_url


@dataclass(frozen=True)
class Suggestion:
    """It leads to the `scene` with that title, or else to a `route` of the campaign."""

    label: StrOrPromise
    detail: StrOrPromise
    person: Person
    drawing: str
    scene: str = ""
    route: str = ""
    opens_at_the_end: bool = False

    @property
    def picture(self) -> str:
        return f"demo/{self.drawing}.webp"

    def address(self, reader: Reader) -> str:
        """Where it leads, or "" if a visitor has renamed its scene or changed its cast."""
        if self.route:
            return reverse(self.route, args=[reader.campaign.key])
        access = next((one for one in access_to_all_scenes(reader) if one.scene.title == self.scene), None)
        if access is None:
            return ""
        last = access.posts.order_by("position").last() if self.opens_at_the_end else None
        return scene_url(access) + (f"#post-{last.key}" if last else "")


SUGGESTIONS = (
    Suggestion(
        _("Reply to the story"),
        _("The widow has slipped Lourdes an envelope."),
        cast.LOURDES,
        "office",
        cast.OFFICE_SCENE,
        opens_at_the_end=True,
    ),
    Suggestion(
        _("Join a group fight"),
        _("Greta meets the dead man on the last tram."),
        cast.GRETA,
        "tram",
        cast.TRAM_SCENE,
    ),
    Suggestion(
        _("Shoot it out"),
        _("Marie Jane is cornered at the first-aid post."),
        cast.MARIE_JANE,
        "first-aid-post",
        cast.GUNFIGHT_SCENE,
    ),
    Suggestion(
        _("Drive in a chase"), _("Reme has a hearse alongside her taxi."), cast.REME, "taxi", cast.CHASE_SCENE
    ),
    Suggestion(
        _("Solve the case"),
        _("As Jean Pol, open Ability and use Forgeries."),
        cast.JEAN_POL,
        "jean-pol",
        cast.GUNFIGHT_SCENE,
        opens_at_the_end=True,
    ),
    Suggestion(
        _("Direct from the panel"),
        _("Three encounters, and every secret in sight."),
        cast.DIRECTOR,
        "case-board",
        route="panel",
    ),
    Suggestion(
        _("Read as a spectator"),
        _("The cover, the cast and the story so far."),
        cast.SPECTATOR,
        "cannery",
        route="cover",
    ),
)
