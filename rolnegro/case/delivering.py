"""Giving parts of an entry to characters, inside an action: a card in the story, and a line in each one's file."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Action, Role
from rolnegro.campaigns.queries import acting_gm, seats
from rolnegro.campaigns.write_path import Act
from rolnegro.case.models import Delivery, Knowledge, Part
from rolnegro.characters.audiences import EVERYONE, to_characters
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Scene, Voice
from rolnegro.scenes.posts.posting import SILENCE, Words, add_post
from rolnegro.scenes.queries import whole_cast

AFTER_DELIVERING: list[Callable[[Act, Delivery], None]] = []
"""What features do once a delivery is filed, in its action. One that a character shared has a `sharer`."""


def deliver(
    act: Act,
    scene: Scene,
    parts: Sequence[Part],
    to: Collection[Character] | None = None,
    *,
    words: Words = SILENCE,
    sharer: Character | None = None,
    paid_by: Action | None = None,
) -> Delivery:
    """Posts some parts of one entry as a card under `words`, and files them. The caller checks who may give them.

    They go `to` those characters of the cast, in a private post, or with None to the whole cast as it is now.
    The post is the `sharer`'s, or else the GM's, as Director, even when a player's action brings it about.
    """
    [entry_id] = {part.entry_id for part in parts}
    learners = _learners(scene, to, sharer)
    address = EVERYONE if to is None else to_characters(act, [*learners, *filter(None, [sharer])])
    post = add_post(act if sharer else _as_the_gm(act), scene, sharer or Voice.DIRECTOR, words, address)
    delivery = Delivery.unfiltered.create(post=post, entry_id=entry_id, sharer=sharer, paid_by=paid_by)
    delivery.parts.set(parts)
    Knowledge.unfiltered.bulk_create(
        Knowledge(character=one, part=part, delivery=delivery) for one in learners for part in parts
    )
    for follow in AFTER_DELIVERING:
        follow(act, delivery)
    return delivery


def _as_the_gm(act: Act) -> Act:
    """A post's author may edit it, and reads it for good. So a player must not be the author of the Director's."""
    if act.actor.is_gm:
        return act
    return replace(act, actor=acting_gm(act.campaign) or seats(act.campaign).filter(role=Role.GM)[0])


def _learners(scene: Scene, to: Collection[Character] | None, sharer: Character | None) -> list[Character]:
    if scene.out_of_character:
        raise Refused(_("An entry can only be given in a scene of the story."))
    cast = list(whole_cast(scene))
    if to is not None and not set(to) <= set(cast):
        raise Refused(_("One of the recipients is no longer in this scene. Check who should read it."))
    learners = [one for one in cast if one != sharer and (to is None or one in to)]
    # A player who shares is not told whether anyone is listening: the cast may have a hidden character.
    if sharer is None and not any(one.player_id for one in learners):
        raise Refused(_("No player’s character would receive it. Put someone in the scene’s cast first."))
    return learners
