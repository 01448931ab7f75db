"""A role's book, in each of its forms, as one text to be searched."""

from io import BytesIO
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring
from django.urls import reverse

from rolnegro.jobs.running import run_waiting
from tests.access.markers import markers
from tests.access.visits import Visitor

EVERYTHING = {"dice": "on", "notes": "on", "out_of_character": "on"}


def printed(world, role, **options):
    address = reverse("book", args=[world.keys["campaign"]])
    page = Visitor(world, role).client.post(address, {"choice": "print", **options}, follow=True)
    assert page.context["page"].paginator.num_pages == 1
    return page.text


def epub(world, role, **options):
    client = Visitor(world, role).client
    job = client.post(reverse("book", args=[world.keys["campaign"]]), options)["Location"]
    run_waiting()
    with ZipFile(BytesIO(client.get(f"{job}file/").getvalue())) as book:
        texts = [book.read(name) for name in book.namelist() if name.endswith((".xhtml", ".opf"))]
        for text in texts:
            fromstring(text)
        return "\n".join([*book.namelist(), *(text.decode() for text in texts)])


def secrets_in(world, text):
    """The readers of each marker that it holds."""
    return {name: readers for marker, name, readers in markers(world) if marker in text}
