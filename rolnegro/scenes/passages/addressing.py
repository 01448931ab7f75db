"""From what a writer asks for to the characters who read a passage."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import GM_ALONE, Address, Reader, to_characters
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.passages import WrittenPassage
from rolnegro.common.wording.numbers import listed
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.passages.languages import LANGUAGES
from rolnegro.scenes.readership import witnesses


def readers_for(
    access: Access, written: WrittenPassage, speaker: Character | None, address: Address, sequence: int
) -> list[Character]:
    """Who reads a new passage in a post with this address and sequence. They are fixed from now on."""
    own = _own(access.reader, speaker)
    if written.language:
        if not LANGUAGES:
            raise Refused(_("A passage is in a language that this campaign does not have."), field="body")
        fluent = LANGUAGES[0].readers(access, written.language, speaker)
        return list(dict.fromkeys([*_with_their_own_ears(access, fluent, address, sequence), *own]))
    named = [one for one in queries.recipients(access) if one.key in written.readers]
    if len(named) < len(written.readers):
        raise Refused(
            _("A passage is for someone who is not in this scene now. Check who should read it."),
            field="body",
        )
    _require_within(access, [one for one in named if one not in own], address, sequence)
    return list(dict.fromkeys([*named, *own]))


def address_for_readers(act: Act, readers: list[Character]) -> Address:
    return to_characters(act, readers) if readers else GM_ALONE


def _own(reader: Reader, speaker: Character | None) -> list[Character]:
    """A player's speaking character reads their passages, so that whoever takes the character over does too."""
    return [speaker] if speaker and reader.plays(speaker) else []


def _with_their_own_ears(
    access: Access, fluent: list[Character], address: Address, sequence: int
) -> list[Character]:
    """A player who gets a post through one character does not understand it through another, who is absent.

    Anyone else who is absent stays, and so understands it if the post later reaches them.
    """
    present = set(witnesses(access.scene, address, sequence))
    listening = {one.player_id for one in present if one.player_id}
    return [one for one in fluent if one in present or one.player_id not in listening]


def _require_within(access: Access, named: list[Character], address: Address, sequence: int) -> None:
    reading = set(witnesses(access.scene, address, sequence)) if named else set()
    if outside := [access.reader.name_of(one) for one in named if one not in reading]:
        message = _("A passage is for someone who cannot read the post itself: %(names)s.")
        raise Refused(message % {"names": listed(outside)}, field="body")
