import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from rolnegro.jobs.models import Job
from tests.play.table import GM, Table, text

pytestmark = pytest.mark.django_db


def upload(table, content=b"PK"):
    return table.client(GM).post(reverse("import_campaign"), {"file": SimpleUploadedFile("a.zip", content)})


def test_the_pages_queue_one_job_each_within_the_limits(monkeypatch):
    table = Table(names=("Greta",))
    assert "holds every secret" in table.read(GM, "export_campaign")
    first, again = (table.do(GM, "export_campaign", form_key="once").url for _ in range(2))
    job = Job.objects.get(kind="export", member=table.members[GM])
    assert first == again == reverse("job", args=[job.key])

    monkeypatch.setattr("rolnegro.web.forms.moving.LARGEST_UPLOAD", 2)
    assert "The limit is 2 GB" in text(upload(table, b"PK!"))
    assert "Choose the campaign" in text(table.client(GM).post(reverse("import_campaign")))
    upload(table)
    with Job.objects.get(kind="import").source.open() as source:
        assert source.read() == b"PK"

    table.do(GM, "export_campaign")
    assert "3 long tasks" in text(upload(table))
    assert "3 long tasks" in text(table.rebuffed(GM, "export_campaign"))


def test_neither_works_while_viewing_as_a_character():
    table = Table(names=("Greta",))
    table.do(GM, "view_as", character=table.keys["Greta"])
    table.rebuffed(GM, "export_campaign", status=409)
    assert "You are viewing “Niebla” as Greta" in text(upload(table))
    assert not Job.objects.exists()
