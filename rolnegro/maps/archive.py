"""Maps in a campaign's archive."""

from rolnegro.campaigns.archive_checks import loads
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.maps.models import CHANGING, LAYOUT, Map, MapChange, StoredLayout, Version

TABLES = (
    ArchiveTable("maps", Map, "scene__campaign", "key scene title removed", since=2),
    ArchiveTable(
        "map_layouts",
        StoredLayout,
        "map__scene__campaign",
        "key map",
        stored={"stored": loads(LAYOUT)},
        since=2,
    ),
    ArchiveTable(
        "map_versions",
        Version,
        "map__scene__campaign",
        "map action layout",
        stored={"stored": loads(CHANGING)},
        since=2,
    ),
    ArchiveTable("map_changes", MapChange, "post__scene__campaign", "post before after", since=2),
)
