import threading
from datetime import timedelta
from io import StringIO

import pytest
from django.core.files.base import ContentFile
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from rolnegro.campaigns.models import Campaign
from rolnegro.hosting import clock
from rolnegro.jobs import running
from rolnegro.jobs.models import Job
from rolnegro.jobs.progress import SILENT_FOR
from rolnegro.scenes.models import Prompt
from rolnegro.transfer.archive import importing
from tests.factories import UserFactory
from tests.play.table import GM, Table
from tests.transfer.archive.files import everything, exported, imported, unpacked


@pytest.mark.django_db
def test_the_commands_make_a_copy_and_explain_their_mistakes(tmp_path):
    table, user, file, out = Table(), UserFactory(), str(tmp_path / "niebla.zip"), StringIO()
    with pytest.raises(CommandError, match=f"{table.campaign.key}  Niebla"):
        call_command("export", "Bruma", file)
    call_command("export", "niebla", file, stdout=out)
    with pytest.raises(CommandError, match="File exists"):
        call_command("export", table.campaign.key, file)
    with pytest.raises(CommandError, match="No active account"):
        call_command("import", file, gm="nadie")
    call_command("import", file, gm=user.username, stdout=out)
    assert user.memberships.get().is_gm
    assert user.memberships.get().campaign.key in out.getvalue()
    with pytest.raises(CommandError, match="Several campaigns"):
        call_command("export", "Niebla", file)


@pytest.mark.django_db
def test_the_clock_removes_what_a_killed_import_left(monkeypatch):
    table, user = Table(), UserFactory()
    before = everything()
    job = running.queue(user, "import", "form", source=ContentFile(exported(table.campaign)))

    def die(*_arguments):
        raise SystemExit

    with monkeypatch.context() as killed:
        killed.setattr(importing, "_publish", die)
        killed.setattr(importing, "discard", die)
        with pytest.raises(SystemExit):
            running.run_waiting()
    assert Campaign.objects.count() == 2
    Job.objects.update(alive_at=timezone.now() - 2 * SILENT_FOR)
    running.run_waiting()
    job.refresh_from_db()
    assert (job.state, everything()) == (Job.State.FAILED, before)


@pytest.mark.django_db
def test_a_player_keeps_the_time_that_they_had_left():
    table = Table()
    table.configure(pace_hours=24)
    table.start()
    clock.play()
    assert Prompt.unfiltered.exclude(due_at=None).exists()
    copy = imported(exported(table.campaign))
    owed = Prompt.unfiltered.filter(scene__campaign=copy, kind="spend")
    assert {(one.due_at, round(one.time_left / timedelta(hours=1))) for one in owed} == {(None, 24)}


@pytest.mark.django_db(transaction=True)
def test_play_goes_on_during_an_export_which_does_not_see_it():
    table, finished = Table(), []
    table.post(GM, "Antes.")

    def write():
        try:
            finished.append(table.post(GM, "Durante."))
        finally:
            connection.close()

    def progress(done, _total):
        if done == 1:
            writer = threading.Thread(target=write)
            writer.start()
            writer.join()

    content = unpacked(exported(table.campaign, progress))
    assert finished
    assert [post["body"] for post in content["posts"]] == ["<p>Antes.</p>"]
    assert len(content["actions"]) == content["campaign"][0]["sequence"]
