"""The toy, played through the pages: alone, and beside the real systems.

pytest --ds=tests.toy_system.proof.settings tests/toy_system/proof/playing.py
"""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.test import Client
from django.urls import reverse

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.rule_systems import RULE_SYSTEMS
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.encounters.models import Encounter
from rolnegro.jobs.running import run_waiting
from rolnegro.scenes.models import Prompt, Scene
from tests.factories import UserFactory, thin_starter_deck
from tests.pace.moving_time import stopped_clock
from tests.play.pages import form_on
from tests.play.table import GM, Table, text
from tests.replays import replayed
from tests.transfer.archive.files import exported, imported

ALONE = ("toy",)
WITH_THE_OTHERS = ("group_fights", "sombra", "toy")
OTHER_GAMES = re.compile(
    r"\b(?:\w*fights?|chases?|cards?|tolls?|spends|pools?|push(?:es)?|wounds?|blood|foes?|sombra|catalogue|or both)\b",
    re.IGNORECASE,
)


class ToyTable(Table):
    """Greta has 3 Grit and Lourdes 1. All but the seats is made through the pages."""

    def __init__(self, systems):
        self.members, self.keys, self.clients, self.systems = {}, {}, {}, systems
        self.found()
        for name, grit in {"Greta": 3, "Lourdes": 1}.items():
            self.seat(name)
            self.draft(name, grit=grit, send="")
            self.approve(name)
        self.do(GM, "new_scene", title="El muelle", cast=list(self.keys.values()))
        self.scene = Scene.objects.latest("pk").key

    def found(self):
        self.clients[GM] = Client()
        self.clients[GM].force_login(UserFactory())
        form = {"form_key": new_key(), "title": "Niebla", "rule_systems": self.systems}
        with thin_starter_deck():
            self.clients[GM].post(reverse("new_campaign"), form)
        self.campaign = Campaign.objects.latest("pk")
        self.members[GM] = self.campaign.memberships.get()

    def settings(self, **changes):
        form = self.get(GM, "campaign_settings").context["form"]
        shown = {field.name: field.value() for field in form if field.value() is not None}
        return shown | changes

    def draft(self, name, **data):
        self.do(name, "new_draft", name=name, **data)
        self.keys[name] = Character.objects.latest("pk").key

    def approve(self, name):
        revision = Character.objects.get(key=self.keys[name]).revision
        self.do(GM, "review_draft", self.keys[name], revision=revision, approve="")

    def sheet(self, name, reader=None):
        return self.read(reader or name, "character", self.keys[name])

    def news(self, who):
        return text(self.client(who).get(reverse("home")))

    def request_roll(self):
        texts = {"on_pass": "La cuerda aguanta.", "on_fail": "La cuerda cede."}
        self.do(GM, "request_roll", self.scene, kind="grit", who=list(self.keys.values()), **texts)
        return Prompt.unfiltered.latest("pk").topic

    def start(self):
        self.do(GM, "new_race", self.scene, title="Hasta el faro", who=list(self.keys.values()))
        self.race = Encounter.objects.latest("pk").key

    def run(self, name, face, **data):
        self.answer(name, "leg", dice=[face], **data)

    def log(self, who):
        return self.read(who, "combat_log", self.race)

    def undo(self):
        entry = re.search(r'name="entry" value="(\w+)"', self.get(GM, "scene", self.scene).text)[1]
        self.do(GM, "undo", self.race, entry=entry, promised_same_dice="on")


@pytest.fixture(params=[ALONE, WITH_THE_OTHERS], ids=["alone", "with the others"])
def table(db, request):
    return replayed(ToyTable, request.param)


@pytest.fixture
def race(table):
    """Greta has sprinted to 6, and Lourdes still owes her first leg."""
    table.start()
    table.run("Greta", 4, sprints="on", body="Aprieto los dientes.")
    return table


def test_it_is_chosen_on_founding_and_can_be_turned_off(table):
    assert "Grit: one number" in text(table.client(GM).get(reverse("new_campaign")))
    assert table.settings()["rule_systems"] == list(table.systems)
    assert "Start a race" in table.read(GM)
    assert "Start a race" not in table.read("Greta")

    table.do(GM, "campaign_settings", **table.settings(rule_systems=["sombra"]))
    assert "Start a race" not in table.read(GM)
    assert table.get(GM, "new_race", table.scene).status_code == 404
    assert "Grit: 3" not in table.sheet("Greta")

    table.do(GM, "campaign_settings", **table.settings(rule_systems=["toy"]))
    assert "Grit: 3" in table.sheet("Greta")


def test_a_sheet_is_drafted_approved_and_shown(table):
    table.seat("Inés")
    assert 'name="grit"' in table.get("Inés", "new_draft").text
    table.rebuffed("Inés", "new_draft", name="Inés", grit=6)
    table.draft("Inés", grit=4)
    assert table.get("Inés", "edit_draft", table.keys["Inés"]).context["form"]["grit"].value() == 4
    table.do("Inés", "edit_draft", table.keys["Inés"], name="Inés", grit=5, send="")
    assert "Grit: 5" in table.sheet("Inés", GM)
    table.approve("Inés")
    assert "Grit: 5" in table.sheet("Inés")
    assert "Grit +5" in table.sheet("Inés")
    assert "Grit: 5" in table.read(GM, "panel")


def test_the_gm_makes_a_character_with_a_sheet(table):
    table.do(GM, "new_character", name="El práctico", grit=2)
    assert "Grit: 2" in table.read(GM, "character", Character.objects.latest("pk").key)


def test_another_player_sees_no_sheet(race):
    assert "Grit: 2" in race.sheet("Greta")
    assert "Grit" not in race.sheet("Greta", "Lourdes")


def test_a_requested_roll_is_owed_answered_and_settled(table):
    tool = re.search(r'href="([^"]+)">Request a roll<', table.get(GM, "scene", table.scene).text)[1]
    assert form_on(table.client(GM).get(tool, {"kind": "grit"}))["kind"] == "grit"
    post = table.request_roll()
    assert "A Grit roll, for Greta, Lourdes." in table.read("Greta")
    assert "roll for grit" in table.news("Greta").lower()
    assert "roll for grit" in table.read(GM, "panel").lower()
    assert table.send("Lourdes", "prompt", table.prompt("Greta", "grit_roll")).status_code == 404

    table.answer("Greta", "grit_roll", dice=[3], body="Me agarro.")
    assert "Rolls 3 for Grit, and passes." in table.read("Lourdes")
    assert "La cuerda aguanta." in table.read("Greta")
    assert "La cuerda aguanta." not in table.read("Lourdes")

    table.do(GM, "settle_test", table.scene, post, choice="roll", dice=[2])
    results = table.read(GM, "request_results", table.scene, post)
    assert "Pass Greta La cuerda aguanta. Fail Lourdes La cuerda cede." in results


def test_a_race_is_run_round_by_round(race):
    assert race.asked("leg") == {"Lourdes"}
    assert "Greta is at 6" in race.read("Lourdes")
    assert "Greta is at 6" in race.read(GM)
    assert "run a leg of the race" in race.news("Lourdes").lower()
    assert "Grit -1" in race.sheet("Greta")

    race.run("Lourdes", 5)
    assert race.asked("leg") == {"Greta", "Lourdes"}
    assert "Round 2" in race.read("Greta")

    race.run("Greta", 6)
    assert race.asked("leg") == set()
    for told in ("Aprieto los dientes.", "Lourdes rolls 5, and reaches 5.", "Greta wins."):
        assert told in race.log("Lourdes")
    assert "Hasta el faro Over Race" in race.read("Lourdes", "encounters")


def test_its_rules_refuse_in_their_own_words(race):
    refused = race.rebuffed("Lourdes", "prompt", race.prompt("Lourdes", "leg"), sprints="on", body="Corro.")
    assert "You cannot spend your last point of Grit." in text(refused)
    assert "Corro." in refused.text


def test_it_cannot_be_turned_off_during_a_race(race):
    refused = race.rebuffed(GM, "campaign_settings", **race.settings(rule_systems=["sombra"]))
    assert "“Hasta el faro” is still being played." in text(refused)


def test_a_stand_in_answers_at_the_deadline(table):
    with stopped_clock() as clock:
        table.do(GM, "campaign_settings", **table.settings(pace_hours=24, on_silence="play_safe"))
        table.request_roll()
        table.answer("Greta", "grit_roll", dice=[1])
        clock.tick(table, 6, hours=25)
        assert "Rolls 6 for Grit, and fails." in table.read("Greta")

        table.start()
        table.run("Greta", 1)
        assert table.asked("leg") == {"Lourdes"}
        clock.tick(table, 2, 3, hours=25)
        assert "Lourdes rolls 2, and reaches 2." in table.log("Greta")


def test_an_undone_leg_gives_back_its_grit_and_keeps_its_die(race):
    race.undo()
    assert "Grit: 3" in race.sheet("Greta")
    assert "Greta is at 0" in race.read("Greta")
    race.answer("Greta", "leg", dice=())
    assert "Greta is at 4" in race.read("Greta")


@pytest.mark.parametrize(("costs", "grit"), [("refund", 3), ("keep", 2)])
def test_the_gm_ends_a_race_with_or_without_a_refund(race, costs, grit):
    race.do(GM, "end_encounter", race.race, costs=costs)
    assert "The race is called off." in race.read("Lourdes")
    assert f"Grit: {grit}" in race.sheet("Greta")
    assert race.asked("leg") == set()


def test_an_archive_plays_on(race):
    race.request_roll()
    archive = exported(race.campaign)
    user = UserFactory()
    imported(archive, user)
    race.members[GM] = user.memberships.get()
    race.campaign, race.clients = race.members[GM].campaign, {}
    race.keys = {one.name: one.key for one in race.campaign.characters.all()}
    race.scene = race.campaign.scenes.get(title="El muelle").key

    assert "Grit: 2" in race.sheet("Greta", GM)
    race.answer("Lourdes", "leg", by=GM, dice=[5])
    race.answer("Lourdes", "grit_roll", by=GM, dice=[1])
    assert "Greta is at 6 Lourdes is at 5" in race.read(GM)
    assert "La cuerda aguanta." in race.read(GM)


def test_the_book_tells_the_rolls_and_the_race(race):
    race.request_roll()
    race.answer("Greta", "grit_roll", dice=[2])
    eyes = race.get("Lourdes", "book").context["form"].fields["eyes"].choices[0][0]
    printed = race.get("Lourdes", "printable_book", eyes=eyes, dice="on").getvalue().decode()
    job = race.client("Lourdes").post(race.url("book"), {"eyes": eyes, "dice": "on", "choice": "epub"}).url
    run_waiting()
    with ZipFile(BytesIO(race.client("Lourdes").get(f"{job}file/").getvalue())) as epub:
        chapters = "".join(epub.read(name).decode() for name in epub.namelist() if name.endswith(".xhtml"))
    for book in (printed, chapters):
        assert "Greta rolls 4, and reaches 6." in book
        assert "Rolls 2 for Grit, and passes." in book
        assert "La cuerda aguanta." not in book


def test_alone_it_is_offered_nothing_that_it_lacks(db):
    table = replayed(ToyTable, ALONE)
    assert "The story moves on" not in table.read(GM)
    assert "Save the orders" not in table.read("Greta", "standing_orders", table.keys["Greta"])


def test_alone_it_shows_no_word_of_another_game(db):
    table = replayed(ToyTable, ALONE)
    found = set()

    def look(who, route, *args):
        page = table.read(who, route, *args)
        for system in RULE_SYSTEMS.values():  # The settings offer them all.
            page = page.replace(str(system.label), "")
        found.update((route, page[max(0, m.start() - 50) : m.end() + 40]) for m in OTHER_GAMES.finditer(page))

    def look_around():
        for who in (GM, "Greta"):
            for route in ("campaign", "scene", "characters", "encounters", "members", "new_draft", "book"):
                look(who, route)
            for route in ("character", "standing_orders", "catch_up"):
                look(who, route, table.keys["Greta"])
            found.update(("home", word) for word in OTHER_GAMES.findall(table.news(who)))
        for route in ("panel", "campaign_settings", "new_character", "export_campaign", "campaign_help"):
            look(GM, route)

    look_around()
    table.request_roll()
    table.start()
    look(GM, "undo", table.race)
    table.run("Greta", 4, sprints="on")
    look_around()
    for route in ("request_roll", "new_race", "close_scene"):
        look(GM, route, table.scene)
    for route in ("combat_log", "direct_encounter", "undo", "end_encounter"):
        look(GM, route, table.race)
    assert not found, "\n".join(map(str, sorted(found)))
