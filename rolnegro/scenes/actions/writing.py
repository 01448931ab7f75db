"""Writing a post."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import EVERYONE, GM_ALONE, Address, Reader, to_characters
from rolnegro.characters.creation import create_character
from rolnegro.characters.models import Character, Reach
from rolnegro.scenes import access, queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.attached_rolls import AttachedRoll, post_with_roll
from rolnegro.scenes.models import Voice
from rolnegro.scenes.posting import Words, add_post


@dataclass(frozen=True)
class Draft:
    """`speaker` is a character's key; with none, the GM speaks as Director, or as a `new_speaker`."""

    words: Words
    speaker: str = ""
    new_speaker: str = ""
    reach: Reach = Reach.EVERYONE
    recipients: Sequence[str] = ()
    roll: AttachedRoll | None = None


@action("post.write")
def write_post(act: Act, scene_key: str, draft: Draft) -> str:
    seat = access.to_scene(Reader(act.actor), scene_key)
    if seat.reader.is_spectator and not seat.scene.out_of_character:
        raise Http404
    if not seat.is_present:
        raise Refused(_("You have no character in this scene now, so you cannot post in it."))
    if not draft.words and not draft.roll:
        raise Refused(_("Write something first: the post is empty."), field="body")
    speaker = _speaker(act, seat, draft)
    address = _address(act, seat, draft, speaker)
    if draft.roll:
        return post_with_roll(act, seat, speaker, draft.words, address, draft.roll).key
    return add_post(act, seat.scene, speaker, draft.words, address).key


def _speaker(act: Act, seat: Access, draft: Draft) -> Character | Voice:
    if seat.scene.out_of_character:
        return Voice.MEMBER
    if seat.reader.is_gm and (name := draft.new_speaker):
        extras = act.campaign.characters.filter(player=None, status=Character.Status.APPROVED)
        known = next((extra for extra in extras if extra.name.casefold() == name.casefold()), None)
        return known or create_character(act, name=name, status=Character.Status.APPROVED)
    if seat.reader.is_gm and not draft.speaker:
        return Voice.DIRECTOR
    for character in queries.speakers(seat):
        if character.key == draft.speaker:
            return character
    raise Refused(_("You cannot speak as that character in this scene."))


def _address(act: Act, seat: Access, draft: Draft, speaker: Character | Voice) -> Address:
    """A player's character remembers what they said, so whoever takes them over reads it too."""
    if draft.reach is Reach.EVERYONE:
        return EVERYONE
    wanted = set(draft.recipients) if draft.reach is Reach.NAMED else set()
    named = [character for character in queries.recipients(seat) if character.key in wanted]
    if len(named) < len(wanted):
        raise Refused(_("One of the recipients is no longer in this scene. Check who should read it."))
    if isinstance(speaker, Character) and speaker.player_id and speaker not in named:
        # What the GM writes for the GM alone stays so, whoever it is spoken as.
        named += [speaker] if named or not seat.reader.is_gm else []
    return to_characters(act, named) if named else GM_ALONE
