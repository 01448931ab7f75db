"""A GM moves a thread in twice, mends it and takes it back, while a player watches."""

import pytest
from playwright.sync_api import expect

from rolnegro.jobs.models import Job
from rolnegro.jobs.running import run_waiting
from rolnegro.scenes.models import Scene
from tests.browser.people import DESK, PHONE
from tests.play.table import GM, Table
from tests.transfer.threads.samples import FOOTERS, TOP, copy_of, said

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

LATER = said("21:05", "Cuento los billetes.", "La Rubia") + said("21:30", "Salgo corriendo.", "La Rubia")


@pytest.mark.parametrize("screen", [PHONE, DESK], ids=["phone", "desk"])
def test_a_thread_is_brought_twice_released_mended_and_taken_back(person, settings, tmp_path, screen):
    settings.MEDIA_ROOT, table = tmp_path, Table()
    gm, greta = (person(table.client(who), language="es", screen=screen) for who in (GM, "Greta"))

    def preview(*files):
        gm.visit(table.url("send_thread"))
        chosen = [
            {"name": f"{at}.txt", "mimeType": "text/plain", "buffer": one} for at, one in enumerate(files)
        ]
        gm.page.set_input_files("[name=pages]", chosen)
        gm.press("See the preview")

    def confirm():
        gm.press("Import the posts")
        gm.page.goto("about:blank")
        run_waiting()
        gm.visit(Job.objects.latest("pk").destination)

    preview((TOP + LATER).encode())
    gm.page.select_option("[name=name_0]", table.keys["Lourdes"])
    confirm()
    gm.page.get_by_label(gm.say("Release them to everyone")).check()
    gm.press("Release them")

    second = TOP + LATER.replace("billetes", "billetes: están todos") + FOOTERS[0]
    preview(second.encode(), copy_of("thread-quote-and-strike.html"))
    expect(gm.page.get_by_label("La Rubia")).to_have_value(table.keys["Lourdes"])
    gm.page.select_option("[name=encoding]", "cp1252")
    gm.press("Read it again")
    gm.sees("estÃ¡n")
    gm.page.go_back()
    confirm()
    gm.page.get_by_label(gm.say("Release them to everyone")).check()
    gm.press("Release them")

    scene = Scene.objects.latest("pk")
    greta.visit(table.url("scene", scene.key))
    expect(greta.page.locator(".post .prose")).to_contain_text(["Balas", "están todos", "corriendo"])
    gm.visit(table.url("post", scene.unfiltered_posts.earliest("pk").key))
    gm.follow("Correct the speaker")
    gm.page.select_option("[name=speaker]", table.keys["Greta"])
    gm.page.check("[name=likes]")
    gm.press("Correct the speaker")

    gm.unfold("More options")
    gm.follow("Release imported posts")
    gm.follow("Take the import back")
    greta.tolerate("404")  # Her page begins at a post that is erased, so it has to ask again.
    gm.press("Erase the import")
    greta.sees("Greta")
    expect(greta.page.locator(".post__speaker")).to_have_text(["Greta", "Greta"])
