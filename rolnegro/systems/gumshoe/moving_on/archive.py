"""A campaign's milestones in its archive."""

from rolnegro.campaigns.archive_checks import kept_faces, loads
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.systems.gumshoe.moving_on.models import OCCASION, UNDERGONE, Milestone

MILESTONES = ArchiveTable(
    "milestones",
    Milestone,
    "campaign",
    "key campaign action post undone_by undo_reason corrected new_dice",
    stored={
        "stored_occasion": loads(OCCASION),
        "stored_undergone": loads(UNDERGONE),
        "kept_faces": kept_faces,
    },
)
