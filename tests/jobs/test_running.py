"""Long work: done once, followed on a page, and cleaned up when it fails."""

from io import BytesIO
from types import SimpleNamespace

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.urls import reverse

from rolnegro.campaigns.models import Role
from rolnegro.common.refusals import Refused
from rolnegro.jobs import running
from rolnegro.jobs.kinds import JOB_KINDS, JobKind
from rolnegro.jobs.models import Job
from tests.factories import MemberFactory
from tests.pace.moving_time import stopped_clock


@pytest.fixture
def shop(db, client, monkeypatch):
    """A kind of job whose `work` each test sets, and a GM who asks for it."""
    shop = SimpleNamespace(gm=MemberFactory(role=Role.GM), cleaned=[])
    shop.clean_up = lambda job: shop.cleaned.append(job.key)
    shop.ask = lambda form="form": running.queue(
        shop.gm.user, "chore", form, member=shop.gm, source=ContentFile(b"in")
    )
    shop.page = lambda job: client.get(reverse("job", args=[job.key]))
    chore = JobKind("A chore", lambda job, progress: shop.work(job, progress), shop.clean_up)
    monkeypatch.setitem(JOB_KINDS, "chore", chore)
    client.force_login(shop.gm.user)
    return shop


def test_it_runs_once_shows_its_progress_and_offers_its_file_for_a_day(shop, client):
    seen = []

    def work(job, progress):
        progress(1, 4)
        running.run_waiting()
        seen.append(shop.page(job).text)
        progress.deliver("año.txt", BytesIO(job.source.read().upper()))

    shop.work = work
    with stopped_clock() as clock:
        job = shop.ask()
        assert shop.ask() == job
        running.run_waiting()
        [under_way] = seen
        assert 'value="25"' in under_way
        assert client.get(reverse("job_file", args=[job.key])).getvalue() == b"IN"
        assert not default_storage.exists(job.source.name)
        made = Job.objects.get().product.name
        clock.wait(hours=25)
        running.run_waiting()
    assert (Job.objects.count(), default_storage.exists(made)) == (0, False)


def test_an_account_keeps_only_its_last_three_files(shop):
    shop.work = lambda job, progress: None
    without_a_file = shop.ask()
    running.run_waiting()
    shop.work = lambda job, progress: progress.deliver("out.txt", BytesIO(b"out"))
    jobs = [running.queue(MemberFactory().user, "chore", "form")]
    for number in range(5):
        jobs.append(shop.ask(f"form {number}"))
        running.run_waiting()

    kept = [jobs[0], *jobs[3:]]
    assert set(Job.objects.all()) == {without_a_file, *kept}
    assert [job for job in jobs if default_storage.exists(f"jobs/{job.key}-out")] == kept


@pytest.mark.parametrize(
    ("error", "told"), [(Refused("Too big."), "Too big."), (KeyError("inner"), "in its log")]
)
def test_a_failure_is_told_and_cleaned_up(shop, error, told):
    def work(job, progress):
        raise error

    shop.work, job = work, shop.ask()
    running.run_waiting()
    assert told in shop.page(job).text
    assert "inner" not in shop.page(job).text.split("<main")[1]
    assert (shop.cleaned, default_storage.exists(job.source.name)) == ([job.key], False)


def test_one_whose_process_died_is_cleaned_up(shop):
    made = []

    def work(job, progress):
        progress.deliver("out.txt", BytesIO(b"out"))
        made.append(job.product.name)
        raise KeyboardInterrupt

    with stopped_clock() as clock:
        shop.work, job = work, shop.ask()
        with pytest.raises(KeyboardInterrupt):
            running.run_waiting()
        running.run_waiting()
        assert shop.cleaned == []
        clock.wait(minutes=11)

        def clean_up(job):
            shop.cleaned.append(job.key)
            running.run_waiting()  # Another server's clock, at the same moment.

        shop.clean_up = clean_up
        running.run_waiting()
    assert (shop.cleaned, Job.objects.get().state) == ([job.key], "failed")
    assert not default_storage.exists(made[0])


def test_a_failure_after_the_work_has_taken_effect_does_not_deny_it(shop):
    def work(job, progress):
        progress.conclude("/there/")
        raise OSError

    shop.work = work
    shop.ask()
    running.run_waiting()
    assert Job.objects.values_list("state", "destination").get() == ("done", "/there/")


def test_a_gm_who_steps_down_loses_what_they_asked_for_as_one(shop):
    shop.work, job = lambda *_: pytest.fail("It ran."), shop.ask()
    shop.gm.role = Role.PLAYER
    shop.gm.save()
    running.run_waiting()
    assert (Job.objects.get().state, shop.page(job).status_code) == ("failed", 404)


def test_nobody_fills_the_queue(shop):
    for form in "abc":
        shop.ask(form)
    with pytest.raises(Refused, match="limit is 3"):
        shop.ask("d")
