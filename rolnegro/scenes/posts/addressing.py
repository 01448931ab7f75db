"""From the recipients that a writer ticks to a post's audience."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Membership
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import EVERYONE, GM_ALONE, Address, to_characters
from rolnegro.characters.models import Character, Reach
from rolnegro.common.refusals import Refused
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Voice


def address_for(
    act: Act,
    access: Access,
    reach: Reach,
    recipients: Collection[str],
    speaker: Character | Voice,
    guest: Membership | None,
) -> Address:
    """A post's address. It names a player's speaking character too, so that whoever takes them over reads it.

    `guest` is a member with no character here, whose key may be among the `recipients` too.
    """
    if reach is Reach.EVERYONE:
        return EVERYONE
    wanted = set(recipients) if reach is Reach.NAMED else set()
    named = [character for character in queries.recipients(access) if character.key in wanted]
    guest = guest if guest and guest.key in wanted else None
    if len(named) + bool(guest) < len(wanted):
        raise Refused(_("One of the recipients is no longer in this scene. Check who should read it."))
    if isinstance(speaker, Character) and speaker.player_id and speaker not in named:
        # What the GM writes for the GM alone stays so, whoever it is spoken as.
        named += [speaker] if named or not access.reader.is_gm else []
    return to_characters(act, named, guest) if named or guest else GM_ALONE
