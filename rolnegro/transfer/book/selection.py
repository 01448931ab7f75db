"""Choosing whose view of the story a book gives, and what it includes."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.characters.audiences import Reader, ViewAsReader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import told_apart
from rolnegro.characters.numbered_names import in_order
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import Access, access_to_all_scenes
from rolnegro.scenes.posts.across_scenes import SharedReading
from rolnegro.scenes.whole_table import WholeTable

OWN = "own"
EVERYONE = "everyone"


@dataclass(frozen=True)
class BookOptions:
    """What a member asks for. `eyes` is the point of view: `OWN`, `EVERYONE` or a character's key."""

    eyes: str = OWN
    dice: bool = False
    notes: bool = False
    out_of_character: bool = False

    @property
    def marks_secrets(self) -> bool:
        """Whether secret posts are marked. What every player can read is no secret, whoever it was addressed to."""
        return self.eyes != EVERYONE


@dataclass(frozen=True)
class BookSelection:
    """What one book may draw on: the reader whose view it gives, and their access to each scene."""

    reader: Reader
    accesses: list[Access]
    reading: SharedReading
    options: BookOptions
    subtitle: str
    readers: list[Reader]
    """Those who must all know a thing for the book to hold it: its reader, or every player."""


def viewpoints(reader: Reader) -> dict[str, str]:
    """The `eyes` that a reader may choose, each with its name."""
    if reader.is_gm:
        wide = {OWN: _("The whole story, with its secrets"), EVERYONE: _("Only what every player can read")}
    else:
        wide = {OWN: _("All that I can read")}
    names = told_apart({one.key: one.name for one in _characters(reader)})
    return wide | {key: _as_seen_by(name) for key, name in names.items()}


def select(reader: Reader, options: BookOptions) -> BookSelection:
    offered = viewpoints(reader)
    if options.eyes not in offered:
        raise Refused(_("You can no longer read the story as that character. Choose another view."))
    subtitle = offered[options.eyes]
    if options.eyes == EVERYONE:
        table = WholeTable(reader.campaign)
        return BookSelection(
            table.onlooker, table.accesses(), table.reading(), options, subtitle, table.readers
        )
    if options.eyes != OWN:
        reader = ViewAsReader(reader.campaign.characters.get(key=options.eyes))
    elif not reader.is_gm:
        subtitle = _as_seen_by(reader.member.name)
    accesses = access_to_all_scenes(reader)
    return BookSelection(reader, accesses, SharedReading.of(accesses), options, subtitle, [reader])


def _as_seen_by(name: str) -> str:
    return _("As %(name)s saw it") % {"name": name}


def _characters(reader: Reader) -> list[Character]:
    if not reader.is_gm:
        return reader.characters
    approved = in_order(reader.campaign.characters.filter(status=Character.Status.APPROVED))
    return sorted(approved, key=lambda one: one.player_id is None)
