"""Making entries, inside an action."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.case.models import MOST_ENTRIES, MOST_PARTS, Entry, Kind, Part
from rolnegro.characters.creation import create_character
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.plain import as_html

LONGEST_NAME = Character._meta.get_field("name").max_length or 0


@dataclass(frozen=True)
class EntryDraft:
    """What the GM says of an entry. Each text is plain, or cleaned `Html`.

    A person is the `character` with that key. With none, a hidden character is made, named by the title.
    """

    title: str
    kind: Kind = Kind.CLUE
    texts: Sequence[str] = ()
    gm_notes: str = ""
    is_core: bool = False
    character: str = ""
    when: str = ""
    day: date | None = None
    hour: time | None = None


def add_entries(act: Act, drafts: Sequence[EntryDraft]) -> list[Entry]:
    """Makes entries that nobody knows yet. Only people cost queries of their own."""
    campaign = act.campaign
    if campaign.unfiltered_entries.count() + len(drafts) > MOST_ENTRIES:
        raise Refused(_("A case file can hold at most %(limit)d entries.") % {"limit": MOST_ENTRIES})
    entries = [described(act, Entry(campaign=campaign), draft) for draft in drafts]
    people = [one.character_id for one in entries if one.character_id]
    if len(set(people)) < len(people):
        raise Refused(_("That character is already in the case file."), field="character")
    Entry.unfiltered.bulk_create(entries)
    Part.unfiltered.bulk_create(
        written(Part(entry=entry), position, text)
        for entry, draft in zip(entries, drafts, strict=True)
        for position, text in enumerate(draft.texts or [""])
    )
    open_the_file(campaign)
    return entries


def open_the_file(campaign: Campaign) -> None:
    """Until something is written in its case file, no page of a campaign looks there."""
    if not campaign.has_case:
        campaign.has_case = True
        campaign.save(update_fields=["has_case"])


def described(act: Act, entry: Entry, draft: EntryDraft) -> Entry:
    """Fills in an entry from a draft, all but its parts, and leaves it unsaved."""
    if len(draft.texts) > MOST_PARTS:
        raise Refused(_("An entry can have at most %(limit)d parts.") % {"limit": MOST_PARTS})
    entry.character = _person(act, entry, draft) if draft.kind == Kind.PERSON else None
    entry.kind, entry.title = draft.kind, entry.character.name if entry.character else draft.title
    is_dated = draft.kind == Kind.EVENT
    entry.when, entry.day, entry.hour = (draft.when, draft.day, draft.hour) if is_dated else ("", None, None)
    entry.gm_notes, entry.is_core = as_html(draft.gm_notes), draft.is_core
    entry.fold()
    return entry


def written(part: Part, position: int, text: str) -> Part:
    part.position, part.body = position, as_html(text)
    part.fold()
    return part


def _person(act: Act, entry: Entry, draft: EntryDraft) -> Character:
    if not draft.character:
        if len(draft.title) > LONGEST_NAME:
            message = _("A person’s name can have at most %(limit)d characters.")
            raise Refused(message % {"limit": LONGEST_NAME}, field="title")
        return create_character(act, name=draft.title, status=Character.Status.APPROVED)
    character = act.campaign.characters.filter(key=draft.character, status=Character.Status.APPROVED).first()
    if character is None:
        raise Refused(_("That character is no longer in the campaign."), field="character")
    if character.pk != entry.character_id and Entry.unfiltered.filter(character=character).exists():
        raise Refused(_("That character is already in the case file."), field="character")
    return character
