"""Notes and theories in a campaign's archive."""

from rolnegro.campaigns.archive_tables import ADDRESSED, ArchiveTable
from rolnegro.case.theories.models import Note, Theory

_FOLDED = {"in_order": "Worked out again from its words."}

TABLES = (
    ArchiveTable(
        "case_notes",
        Note,
        "author__campaign",
        f"key entry {ADDRESSED}",
        markup="body",
        left_out=_FOLDED,
        complete=Note.fold,
        since=2,
    ),
    ArchiveTable(
        "case_theories",
        Theory,
        "campaign",
        f"key campaign title {ADDRESSED}",
        markup="body",
        left_out=_FOLDED,
        complete=Theory.fold,
        since=2,
    ),
    ArchiveTable(
        "case_theory_links", Theory.unfiltered_entries.through, "theory__campaign", "theory entry", since=2
    ),
)
