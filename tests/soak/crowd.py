"""Every player and GM of many campaigns plays at once, without a pause, on a server with two workers."""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.soak.audit import audit
from tests.soak.browser import Unanswered
from tests.soak.damage import damage_data, damage_pages
from tests.soak.holds import check_holds, time_holds
from tests.soak.journal import Journal
from tests.soak.leaks import leak_secrets
from tests.soak.moves import move
from tests.soak.tables import seat_people

MOST_MOVES = 2_000
STALLED = 0.03
MUST_HAPPEN = (
    *("passages", "votes", "ballots", "entries", "deliveries", "notes"),
    *("tokens", "moves on a map", "maps' pictures", "free rolls", "counters moved", "turn lists"),
    *("stalled pages", "stalled forms", "forms cut off"),
)


def run(trial):
    site, journal, options = trial.site(ROLNEGRO_WORKERS="2"), Journal(), trial.options
    people = seat_people(trial, site, journal, players=options.players, campaigns=options.campaigns)
    trial.count("people", len(people))
    time_holds(site)
    site.start()
    deadline = time.monotonic() + options.seconds

    def play(person):
        person.stalls = STALLED
        for _ in range(MOST_MOVES):
            if time.monotonic() > deadline:
                return
            try:
                move(person)
            except Unanswered as silence:
                trial.faults.append(f"no answer to {silence}")

    with ThreadPoolExecutor(len(people)) as crowd:
        list(crowd.map(play, people))
    check_holds(trial, site)
    audit(trial, site, journal, also=MUST_HAPPEN)
    if not trial.faults:
        for person in people:
            person.stalls = 0
        damage_data(trial, journal)
        damage_pages(trial, site, people)
        leak_secrets(trial, people)
