from contextlib import suppress
from unittest import mock

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models.fields.files import FieldFile
from django.urls import reverse

from rolnegro.campaigns.models import Campaign
from rolnegro.jobs.models import Job
from rolnegro.jobs.running import run_waiting
from tests.factories import PASSWORD
from tests.play.table import GM, Table, text
from tests.transfer.archive.files import exported

pytestmark = pytest.mark.django_db


def upload(table, content=b"PK"):
    return table.client(GM).post(reverse("import_campaign"), {"file": SimpleUploadedFile("a.zip", content)})


def test_the_pages_queue_one_job_each_within_the_limits(monkeypatch):
    table = Table(names=("Greta",))
    assert "holds every secret" in table.read(GM, "export_campaign")
    first, again = (table.do(GM, "export_campaign", form_key="once").url for _ in range(2))
    job = Job.objects.get(kind="export", member=table.members[GM])
    assert first == again == reverse("job", args=[job.key])

    monkeypatch.setattr("rolnegro.transfer.archive.forms.MOST_UNPACKED", 2)
    assert "The limit is 2 GB" in text(upload(table, b"PK!"))
    assert "Choose the campaign" in text(table.client(GM).post(reverse("import_campaign")))
    upload(table)
    with Job.objects.get(kind="import").source.open() as source:
        assert source.read() == b"PK"

    table.do(GM, "export_campaign")
    assert "3 long tasks" in text(upload(table))
    assert "3 long tasks" in text(table.rebuffed(GM, "export_campaign"))


def test_a_campaign_goes_out_and_comes_in_with_seats_to_claim_but_for_a_deleted_accounts():
    table = Table()
    table.post("Lourdes", "Abro la puerta")
    table.client("Lourdes").post(reverse("delete_account"), {"password": PASSWORD})
    table.do(GM, "export_campaign")
    run_waiting()
    upload(table, table.client(GM).get(reverse("job_file", args=[Job.objects.get().key])).getvalue())
    run_waiting()
    assert Job.objects.get(kind="import").failure == ""

    table.campaign = Campaign.objects.exclude(pk=table.campaign.pk).get()
    page = table.read(GM, "members")
    assert page.count("Unclaimed") == 1
    assert "Resume the campaign" in page
    assert [str(seat) for seat in table.campaign.memberships.filter(active=False)] == ["Deleted account"]


def test_neither_works_while_viewing_as_a_character():
    table = Table(names=("Greta",))
    table.do(GM, "view_as", character=table.keys["Greta"])
    table.rebuffed(GM, "export_campaign", status=409)
    assert "You are viewing “Niebla” as Greta" in text(upload(table))
    assert not Job.objects.exists()


def test_an_import_whose_clock_dies_once_it_has_arrived_is_not_said_to_have_failed():
    table = Table(names=("Greta",))
    upload(table, exported(table.campaign))
    with mock.patch.object(FieldFile, "delete", side_effect=KeyboardInterrupt), suppress(KeyboardInterrupt):
        run_waiting()
    job, arrived = Job.objects.get(), Campaign.objects.exclude(pk=table.campaign.pk).get()
    assert (job.state, job.destination) == ("done", reverse("members", args=[arrived.key]))
