"""Checks an import's Combat Logs once they are saved, since an entry's changes mean nothing without those before it."""

from collections.abc import Callable

from django.db import DatabaseError

from rolnegro.campaigns.archive_checks import require
from rolnegro.campaigns.models import Campaign
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.stored_states import MOST_ENTRIES, StoredState
from rolnegro.transfer.archive import checks
from rolnegro.transfer.archive.container import damaged
from rolnegro.transfer.archive.tables import tables_by_model


def check_logs(campaign: Campaign, alive: Callable[[], None]) -> None:
    """Every encounter has a log, and each entry's changes lead to a state that the site could have stored whole."""
    table = tables_by_model()[CombatLogEntry]
    for encounter in Encounter.objects.filter(scene__campaign=campaign):
        found, entries = StoredState(), encounter.unfiltered_entries.only("encounter", "state", "changes")
        for entry in entries.order_by("pk").iterator(50):
            alive()
            try:
                found.read(entry.state, entry.changes)
                require(len(found.since) <= MOST_ENTRIES)
                if found.since:
                    checks.state(found.stored, entry)
            except DatabaseError:
                raise
            except Exception as error:  # Changes and formats raise whatever the data provokes.
                line = table.rows(campaign.pk).filter(pk__lte=entry.pk).count()
                raise damaged(f"{table.path}:{line} (changes)") from error
        if found.stored is None:
            raise damaged(table.path)
