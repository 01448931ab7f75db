"""What a post can do to its scene's map: move its speaker's token, or show the map as it is."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from rolnegro.characters.models import Character, Reach
from rolnegro.common.refusals import Refused
from rolnegro.maps.hooks import is_held
from rolnegro.maps.layout import Point
from rolnegro.maps.models import MapChange
from rolnegro.maps.queries import shown_to
from rolnegro.maps.versions import unfiltered_version, write_version
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.additions import Addition, Writing

MOVE_FIELD, SHOW_FIELD = "move_to", "shows_map"


def gone() -> str:
    return _("The scene no longer has that map, so nobody can move on it.")


@dataclass(frozen=True)
class Move(Addition):
    """A move is made for all who see the token, so only a hidden one can be moved by a private post."""

    to: Point

    def write(self, writing: Writing) -> Post:
        access, speaker = writing.access, writing.speaker
        before = unfiltered_version(access.scene)
        view = shown_to(access, before) if before else None
        if before is None or view is None:
            raise _refused(gone())
        if is_held(access):
            raise _refused(_("A fight is under way on this map. Move as a part of your turn in it."))
        state = before.unfiltered_state
        token = state.token(speaker.key) if isinstance(speaker, Character) else None
        if token is None:
            raise _refused(_("That character is not on the map. Ask the GM to place them."))
        if not view.sees(self.to):
            raise _refused(_("You cannot see that point. Choose one that is clear of fog."))
        if writing.address.reach != Reach.EVERYONE and not token.hidden:
            raise _refused(
                _(
                    "The others would see this move, so it cannot go with a private post. "
                    "To move unseen, ask the GM to hide your token."
                )
            )
        post = writing.post()
        after = write_version(writing.act, before, state.with_tokens(replace(token, at=self.to)))
        if after != before:
            MapChange.objects.create(post=post, before=before, after=after)
        return post


def _refused(message: str) -> Refused:
    return Refused(message, field=MOVE_FIELD)


@dataclass(frozen=True)
class ShowTheMap(Addition):
    def write(self, writing: Writing) -> Post:
        latest = unfiltered_version(writing.access.scene)
        if latest is None or not latest.unfiltered_state.is_shown:
            raise Refused(_("The players have no map in this scene now."), field=SHOW_FIELD)
        post = writing.post()
        MapChange.objects.create(post=post, after=latest)
        return post
