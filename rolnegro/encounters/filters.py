"""Filters that draw and word an encounter of any kind."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.common.forms.odds import WarnedForm
from rolnegro.common.templating import add_filters, template_filter
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.log_posts import ENTRY
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.encounters.records import events_of, note_of, told_events
from rolnegro.encounters.wording import word_note
from rolnegro.scenes.models import Post
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS

add_filters(word_note, note_of, told_events)


@template_filter
def kind_name(encounter: Encounter) -> str:
    return str(ENCOUNTER_KINDS[encounter.kind].presenter.label)


@template_filter
def end_label(encounter: Encounter) -> str:
    return str(ENCOUNTER_KINDS[encounter.kind].presenter.end)


@template_filter
def part(encounter: Encounter, name: str) -> tuple[str, str]:
    """For `{% include %}`: the kind's own template for this part if it has one, and otherwise the default."""
    return f"{ENCOUNTER_KINDS[encounter.kind].presenter.folder}/{name}.html", f"encounters/parts/{name}.html"


@template_filter
def sentence(event: object, encounter: Encounter, campaign: Campaign) -> str:
    return ENCOUNTER_KINDS[encounter.kind].presenter.word_event(event, campaign)


@template_filter
def sentences(entry: CombatLogEntry, kind: str, reader: Reader) -> list[str]:
    """The sentences for as much of an entry as the reader may know."""
    note, word = note_of(entry, reader), ENCOUNTER_KINDS[kind].presenter.word_event
    events = (word(event, reader.campaign) for event in events_of(entry, kind, reader))
    return [*([word_note(note)] if note else []), *events]


@template_filter
def endings(post: Post, reader: Reader) -> list[tuple[Encounter, str]]:
    """The encounter whose end a post tells, if any, with the sentence for it."""
    if not isinstance(entry := ENTRY.of(post), CombatLogEntry):
        return []
    encounter = entry.encounter
    code = ENCOUNTER_KINDS[encounter.kind].presenter.ending
    events = (one for one in events_of(entry, encounter.kind, reader) if one.code == code)
    return [(encounter, sentence(one, encounter, reader.campaign)) for one in events]


@template_filter
def entry_summary(entry: CombatLogEntry, kind: str, reader: Reader) -> str:
    """A few sentences on the action that an entry begins, for an undo. Closing a phase may take many entries."""
    closing = [_("The phase was closed.")] if entry.action.verb == "encounter.close_phase" else []
    automatic = [f"{entry.action.get_automatic_display()}."] if entry.action.automatic else []
    whole = sentences(entry, kind, reader)
    rest = [_("And %(count)d more things.") % {"count": len(whole) - 2}] if len(whole) > 3 else whole[2:]
    told = [*automatic, *closing, *whole[:2], *rest]
    # A sentence may end in a reason that somebody typed, with no full stop.
    return " ".join(f"{one}." if one[-1:].isalnum() else one for one in told)


@template_filter
def owed(kind: str) -> str:
    return str(PROMPT_KINDS[kind].owed)


@template_filter
def closing(encounter_view: EncounterView) -> WarnedForm:
    return WarnedForm(encounter_view.kind.presenter.closing_warnings(encounter_view))
