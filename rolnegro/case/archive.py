"""The case in a campaign's archive."""

from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.case.models import Delivery, Entry, Knowledge, Link, Part

_FOLDED = "Worked out again from the text."

TABLES = (
    ArchiveTable(
        "case_entries",
        Entry,
        "campaign",
        "key campaign kind title character when day hour is_core",
        markup="gm_notes",
        left_out={"gm_words": _FOLDED},
        complete=Entry.fold,
        since=2,
    ),
    ArchiveTable(
        "case_parts",
        Part,
        "entry__campaign",
        "key entry position",
        markup="body",
        left_out={"words": _FOLDED},
        complete=Part.fold,
        since=2,
    ),
    ArchiveTable("case_links", Link, "source__campaign", "key source target label gm_only", since=2),
    ArchiveTable("case_deliveries", Delivery, "entry__campaign", "key post entry sharer paid_by", since=2),
    ArchiveTable(
        "case_delivered_parts", Delivery.parts.through, "part__entry__campaign", "delivery part", since=2
    ),
    ArchiveTable("case_knowledge", Knowledge, "character__campaign", "character part delivery", since=2),
)
