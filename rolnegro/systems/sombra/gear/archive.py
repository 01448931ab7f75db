"""Requests for gear, piles and handovers in a campaign's archive."""

from rolnegro.campaigns.archive_checks import loads
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.systems.sombra.gear.models import MOVED, WANTED, GearRequest, Handover, Pile
from rolnegro.systems.sombra.sheets.kind import SHEET

GEAR_TABLES = (
    ArchiveTable(
        "gear_requests",
        GearRequest,
        "character__campaign",
        "key character note state answer action",
        stored={"stored_wanted": loads(WANTED)},
        since=2,
    ),
    ArchiveTable("piles", Pile, "scene__campaign", "scene", stored={"stored": loads(SHEET)}, since=2),
    ArchiveTable(
        "handovers",
        Handover,
        "scene__campaign",
        "key scene action giver receiver undone",
        stored={"stored_moved": loads(MOVED)},
        since=2,
    ),
)
