"""The limits on what is typed and ticked, and on how often."""

from datetime import timedelta

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from chases.vehicles import Vehicle
from rolnegro.campaigns.models import Action
from rolnegro.common.forms.stories import RICH
from rolnegro.encounters.actions import playing
from rolnegro.encounters.models import Encounter
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.systems.sombra.catalogue import models
from rolnegro.systems.sombra.catalogue.actions import save_gear
from tests.factories import PASSWORD, UserFactory, by
from tests.play.table import GM
from tests.soak.limits_desk import MEGABYTE

CROWD = 250


def cool_down():
    """What was written so far no longer counts towards the limit for a minute."""
    Action.objects.update(at=timezone.now() - timedelta(minutes=2))


def posts(desk):
    send = desk.composer()
    desk.accepted("the longest post", send(body="🎲" * 100_000, notes="🎲" * 100_000))
    for field in ("body", "notes"):
        for text in ("ñ" * 100_001, "niebla" * 1_000_000, "ñ" * 1_300_000):
            desk.refused(f"{len(text)} characters of {field}", send, "100000", keeping=field, **{field: text})
    desk.refused(
        "6 MB of markup", send, "500000", keeping="body", body=RICH + "<b>a</b> " * 300_000 + "<p>Fin."
    )
    for size in (9, 100):
        desk.refused(f"a post of {size} MB", send, "8 MB", status=413, body="a" * size * MEGABYTE)


def nesting(desk):
    send = desk.composer()
    desk.accepted("50 levels", send(body=RICH + "<blockquote>" * 50 + "Al fondo."))
    for levels in (51, 400_000):
        body = RICH + "<blockquote>" * levels + "Al fondo."
        desk.refused(f"{levels} levels", send, "50 levels", keeping="body", body=body)


def dice(desk):
    send = desk.composer()
    for notation in ("1d20" + "+1" * 148, "1000d6"):
        desk.accepted(f"the roll {notation[:10]}", send(body="Tiro.", dice1_notation=notation))
    for notation, naming in (
        ("1d100" + "+1" * 148, "300 characters"),
        ("(" * 1_000_000, "300 characters"),
        ("1001d6", "1,000"),
        ("500d6+501d8", "1,000"),
        ("9" * 200 + "d6", "1,000"),
    ):
        what = f"the roll {notation[:12]}"
        desk.refused(what, send, naming, keeping="dice1_notation", body="Tiro.", dice1_notation=notation)


def participants(desk):
    """Each kind gets a scene of its own, and the last to be tried is the one that fits."""
    table = desk.table
    keys = list(table.keys.values())
    coach = save_gear(by(table.members[GM]), models.Vehicle, Vehicle("Autocar", 60, seats=60))

    def fight(count):
        return {
            "foe": table.foe,
            "foe_objective": "block",
            "agreed": "break_through",
            "fighters": keys[:count],
        }

    def gunfight(count):
        return {"first_members": keys[:2], "second_members": keys[2:count]}

    def chase(count):
        return table.usual_start | {"vehicle1": coach} | {f"rides_{key}": 1 for key in keys[4:count]}

    for route, fields in {"new_fight": fight, "new_gunfight": gunfight, "new_chase": chase}.items():
        scene = open_scene(by(table.members[GM]), SceneSetup(route, keys))
        send = desk.sender(table.url(route, scene), having="body")
        for count in (61, CROWD):
            what = f"{route} of {count}"
            desk.refused(what, send, "at most 60", keeping="body", body="Frenazos.", **fields(count))
        desk.accepted(f"{route} of 60", send(**fields(60)))
        # Nobody can be in a gunfight and a chase at once.
        playing.end(by(table.members[GM]), Encounter.objects.get(scene__key=scene).key, refund=False)


def sign_ins(desk):
    user, browser = UserFactory(), desk.site.browser()
    desk.site.browser(user)
    form = browser.get(reverse("account_login")).form(having="password")

    def send(login=user.username, password="not it"):
        return browser.submit(form, login=login, password=password)

    for attempt in range(1, 6):
        desk.trial.check("not correct" in send().text, f"sign-in {attempt} was not even tried")
    typed = {"login": user.username, "password": PASSWORD}
    desk.refused("the sixth sign-in", send, "5 in five minutes", keeping="login", status=200, **typed)
    for _ in range(100):
        send()
    desk.refused("the hundredth sign-in", send, "30 attempts a minute", status=429, **typed)


def writes(desk):
    """The minute's first writes are put there, so that a slow machine reaches the limit too."""
    gm, send = desk.table.members[GM], desk.composer()
    cool_down()
    earliest = Action.objects.filter(actor=gm).order_by("pk").values_list("pk", flat=True)
    Action.objects.filter(pk__in=list(earliest[: settings.WRITES_PER_MINUTE - 1])).update(at=timezone.now())
    desk.accepted("the minute's last write", send(body="La última."))
    desk.refused("a write too many", send, "240 changes a minute", keeping="body", body="Una más.")
    for number in range(50):
        send(body=f"Y otra, la {number}.")
    desk.refused("fifty writes too many", send, "240 changes a minute", keeping="body", body="Y otra más.")
