"""Two games that differ only in what is unpublished are one game to everyone but the GM."""

from collections import defaultdict
from itertools import count

from django.urls import reverse

from rolnegro.campaigns.models import Role
from rolnegro.common.forms.stories import RICH
from rolnegro.images.actions import upload
from rolnegro.looks.actions import set_banner
from rolnegro.notifications import passes
from rolnegro.notifications.models import Notification, Preferences
from rolnegro.scenes.whole_table import WholeTable
from tests.access.books import EVERYTHING
from tests.access.onlookers import CLOCK, RANDOM
from tests.access.visits import ONE_USE, rolled_back
from tests.factories import by, make_character
from tests.images.files import saved
from tests.play.table import GM, Table
from tests.replays import replayed
from tests.scenes.passages.writing import only_for, p
from tests.scenes.unpublished.preparing import prepare_scene, save

OUTSIDERS = ("Greta", "La visita")


def prepare(table):
    gm = by(table.members[GM])
    opened = {"open_to_members": "on", "open_to_spectators": "on"}
    for settings in ({}, opened):
        scene = prepare_scene(table, "Greta", "Lourdes", "Fabian", body="Veneno, @Greta.", **settings)
        table.do(GM, "arrange_scene", scene, change="pin")
    set_banner(gm, scene, upload(by(table.members[GM]), saved()))
    save(table, "Veneno.", scene, speaker=table.keys["Fabian"])
    save(table, RICH + p("Veneno.") + only_for(table, "Más veneno, @Greta.", "Greta"))
    table.do(
        GM, "discard_unpublished", table.scene, save(table, "Veneno.", speaker="new", new_speaker="Otro")
    )
    save(
        table,
        "Veneno.",
        speaker="new",
        new_speaker="El sereno",
        reach="named",
        recipients=[table.keys["Greta"]],
    )


def all_that_is_sent(table):
    passes.gather()
    url = table.url
    addresses = [
        url("scene", table.scene),
        url("campaign"),
        url("cover"),
        url("characters"),
        url("encounters"),
    ]
    addresses += [reverse("home"), reverse("notifications"), f"{url('search')}?q=veneno", url("book")]
    seen = []
    for who in OUTSIDERS:
        seen += [table.client(who).get(address).text for address in addresses]
        book = {"choice": "print", "eyes": "own", **EVERYTHING}
        seen += [table.client(who).post(url("book"), book, follow=True).text]
    seen += [str(list(Notification.objects.order_by("pk").values_list("member", "kind")))]
    seen += [str([access.scene.title for access in WholeTable(table.campaign).accesses()])]
    table.read(GM)  # It shows the GM what their own forms answered.
    table.do(GM, "view_as", character=table.keys["Greta"])
    seen += [table.client(GM).get(address).text for address in addresses[:2]]
    return seen


def test_players_and_spectators_get_the_same_pages_cursors_notifications_and_books(db):
    table, games = replayed(Table), []
    table.seat("La visita", Role.SPECTATOR)
    table.keys["Fabian"] = make_character(table.members[GM], None, "Fabian").key
    table.restage("Greta", "Lourdes", open_to_spectators="on")
    Preferences.objects.update_or_create(user=table.members["Greta"].user, defaults={"every_post": True})
    table.post(GM, "Llueve.")
    for who in table.members:
        table.client(who)
    for is_prepared in (False, True):
        with rolled_back():
            seen = [table.get("Greta", "scene", table.scene).text]
            if is_prepared:
                prepare(table)
            seen += all_that_is_sent(table)
        numbers = defaultdict(count().__next__)
        plain = [CLOCK.sub("", ONE_USE.sub(r"\1", page)) for page in seen]
        games.append([RANDOM.sub(lambda key, numbers=numbers: f"#{numbers[key[0]]}", page) for page in plain])

    assert "Llueve." in games[0][1]
    for without, prepared in zip(*games, strict=True):
        assert prepared == without
