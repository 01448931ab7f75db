"""The GM gives an entry, a character shares one, and the GM takes one back."""

from collections.abc import Collection
from dataclasses import dataclass

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.case import queries, taking_back
from rolnegro.case.delivering import deliver
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import Access, access_to_act_in
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.scenes.prompts.rows import close_needless
from rolnegro.scenes.queries import recipients, speakers


@dataclass(frozen=True)
class Gift:
    """Some parts of an entry, by key, for the characters with the keys in `to`, or with None for the whole scene.

    A player gives them as the `sharer`, a character of theirs. The GM gives them as Director.
    """

    entry: str
    parts: Collection[str]
    to: Collection[str] | None = None
    words: Words = SILENCE
    sharer: str = ""


@action("case.give")
def give(act: Act, scene_key: str, gift: Gift) -> str:
    """Gives the key of the post that holds the card."""
    reader = Reader(act.actor)
    access, entry = access_to_act_in(reader, scene_key), queries.find_entry(reader, gift.entry)
    parts = queries.parts(reader).filter(entry=entry, key__in=gift.parts)
    if not parts or len(parts) < len(set(gift.parts)):
        raise Refused(_("What you chose is no longer on offer. Choose again."), field="parts")
    sharer = None if reader.is_gm else _sharer(access, gift.sharer)
    if sharer:
        known = queries.knowledge(reader).filter(character=sharer).values("part")
        if parts.exclude(pk__in=known).exists():
            message = _("%(name)s does not know all of that, and can share only what they know.")
            raise Refused(message % {"name": sharer.name}, field="parts")
    to = None if gift.to is None else _recipients(access, gift.to, sharer)
    return deliver(act, access.scene, list(parts), to, words=gift.words, sharer=sharer).post.key


def _sharer(access: Access, key: str) -> Character:
    for character in speakers(access):
        if character.key == key:
            return character
    raise Refused(_("You cannot speak as that character in this scene."))


def _recipients(access: Access, keys: Collection[str], sharer: Character | None) -> list[Character]:
    named = [one for one in recipients(access) if one.key in keys]
    if len(named) < len(set(keys)):
        raise Refused(_("One of the recipients is no longer in this scene. Check who should read it."))
    if not set(named) - {sharer}:
        raise Refused(_("Tick who gets it."), field="recipients")
    return named


@action("case.take_back", gm_only=True)
def take_back(act: Act, key: str) -> str:
    """Undoes a delivery and deletes its post. Gives the key of its entry."""
    delivery = get_object_or_404(queries.deliveries(Reader(act.actor)), key=key)
    taking_back.take_back(act, delivery)
    close_needless(act)
    return delivery.entry.key
