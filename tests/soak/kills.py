"""The server is killed while it writes, again and again. People then resend what got no answer."""

import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from django.db import connection

from rolnegro.campaigns.models import Action
from tests.soak import audit_data
from tests.soak.audit import audit
from tests.soak.browser import Unanswered
from tests.soak.damage import damage_data
from tests.soak.journal import Journal
from tests.soak.moves import move
from tests.soak.tables import seat_people

PLAYERS, CAMPAIGNS = 15, 5
FORMS_BETWEEN_KILLS = (5, 25)
PATIENCE = 90
# PostgreSQL gives a transaction its number when it first writes or locks a row.
OPEN_WRITES = "SELECT 1 FROM pg_stat_activity WHERE backend_xid IS NOT NULL AND state = 'idle in transaction'"


def run(trial):
    site, journal = trial.site(ROLNEGRO_WORKERS="2"), Journal()
    people = seat_people(trial, site, journal, players=PLAYERS, campaigns=CAMPAIGNS)
    site.start()
    for _ in range(trial.options.kills):
        with ThreadPoolExecutor(len(people)) as threads:
            playing = threads.map(_play_until_cut_off, people)
            try:
                _freeze_in_mid_write(trial, site, journal, people)
            finally:
                site.kill()
            list(playing)
        trial.count("kills in mid-write")
        site.start()
        # The next turn would put these right, and hide the fault.
        trial.faults += audit_data.prompts_are_what_is_owed()
        _resend(trial, journal, people)
    audit(trial, site, journal)
    if not trial.faults:
        damage_data(trial, journal)


def _play_until_cut_off(person):
    with suppress(Unanswered):
        while True:
            move(person)


def _freeze_in_mid_write(trial, site, journal, people):
    """Stop the server's processes at a moment when a form awaits its answer and the database shows a write."""
    wanted = len(journal.sent) + trial.random.randint(*FORMS_BETWEEN_KILLS)
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        time.sleep(0.013)
        if len(journal.sent) >= wanted:
            site.signal(signal.SIGSTOP)
            time.sleep(0.005)  # A signal takes a moment to land.
            if any(person.is_sending for person in people) and _is_writing(site):
                return
            site.signal(signal.SIGCONT)
    raise AssertionError(f"The server was never caught writing:\n{site.output[-3000:]}")


def _is_writing(site):
    if site.cluster:
        with connection.cursor() as cursor:
            cursor.execute(OPEN_WRITES)
            return bool(cursor.fetchall())
    with closing(sqlite3.connect(site.sqlite, timeout=0)) as database:
        try:
            database.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _resend(trial, journal, people):
    """Also the latest form that was acknowledged, as if its answer had been lost on the way."""
    for sent in [one for one in journal.sent if one.acknowledged][-1:]:
        [writer] = [person for person in people if person.member == sent.member]
        trial.check(writer.browser.submit(sent.form).status == 302, f"{sent.form.action} forgot a form")
        trial.count("resent though acknowledged")
    while journal.unanswered:
        person, sent = journal.unanswered.pop()
        stored = Action.objects.filter(form_key=sent.key).exists()
        trial.count("resent though stored" if stored else "resent and not stored")
        # One of two clicks may have had its answer.
        trial.check(stored or not sent.acknowledged, f"{sent.form.action} lost what it had acknowledged")
        person.deliver(sent)
        trial.check(sent.acknowledged or not stored, f"{sent.form.action} refused a form that it had stored")
