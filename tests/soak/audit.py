"""The end of a trial of play: every check, what really happened, and the proof that the checks can fail."""

import re
from collections import Counter

from rolnegro.encounters.models import CombatLogEntry
from rolnegro.scenes.models import Roll
from tests.soak import audit_data, audit_journal

MUST_HAPPEN = (
    *("open posts", "private posts", "Sombra rolls", "tests", "Pushes"),
    *("fights", "answers", "advances", "undos", "fight rolls"),
    *("double submits", "polls with news", "polls without news"),
)


def server_errors(site, journal):
    yield from journal.errors
    # A traceback comes whole, because a rare fault may not happen again.
    pattern = r"^Traceback.*\n(?: .*\n)*.*|^.*\b(?:ERROR|CRITICAL|Traceback|panicked)\b.*$"
    for found in re.finditer(pattern, site.output, re.MULTILINE):
        yield f"the server logged: {found[0]}"


def audit(trial, site, journal, also=()):
    """`also` names more things that must have happened."""
    trial.faults += server_errors(site, journal)
    for check in audit_data.CHECKS:
        trial.faults += check()
    for check in audit_journal.CHECKS:
        trial.faults += check(journal)

    trial.counts.update(Counter(sent.what for sent in journal.sent if sent.acknowledged))
    trial.count("log entries", CombatLogEntry.unfiltered.count())
    trial.count("fight rolls", Roll.unfiltered.filter(post__entry__isnull=False).count())
    for what in (*MUST_HAPPEN, *also):
        trial.check(trial.counts[what], f"there were no {what}: the trial is too small to show anything")
