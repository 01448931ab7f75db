"""The GM moves the story on, through the pages."""

import re

import pytest

from combat.card_rules.consequences import Extent, Leave, Lose, Shed
from combat.card_rules.rules import Line, when
from combat.card_rules.triggers import At, DemandsTest, Exposes, MinutesPass, Moment, Story, TimePasses
from combat.cards import Severity
from combat.sheet_edits import SheetEdit
from combat.sheets import Fate
from rolnegro.chapters.models import Chapter
from rolnegro.decks.models import CardKind
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Post, Roll
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.moving_on.models import Milestone
from rolnegro.systems.gumshoe.sheets.actions import adjust
from tests.chapters.chaptering import begin, close, closing
from tests.factories import by, make_character
from tests.play.pages import confirming, errors_on, form_on
from tests.play.table import GM, text

EACH_INTERVAL = At(Moment.INTERVAL)
BLEEDS = when(EACH_INTERVAL, Lose("health", extent=Extent.DIE))


def deal(table, title, *rules, to=("Greta",), **more):
    gm = table.members[GM]
    card = save_card(by(gm), CardDraft(title, CardKind.INJURY, Severity.MINOR, rules=rules, **more))
    for name in to:
        adjust(by(gm), table.keys[name], SheetEdit(), "Fuera de escena", deal=card)


def move_on(table, kind, *dice, query=None, **changes):
    """Open the page, update the preview if anything is changed, and confirm. Gives what the GM read."""
    page = table.get(GM, "move_on", kind, **query or {})
    if changes:
        page = table.rebuffed(GM, "move_on", kind, status=200, query=query, **form_on(page) | changes)
    table.do(GM, "move_on", kind, dice=dice, query=query, **confirming(page))
    return text(page)


def undo(table, **data):
    table.do(GM, "undo_milestone", Milestone.objects.filter(undone_by=None).latest("pk").key, **data)


def health(table):
    return [table.sheet(name).points("health") for name in table.names]


def test_an_interval_is_public_and_what_each_hand_did_is_its_holders(table):
    deal(table, "Sangría", BLEEDS)
    deal(table, "Fiebre", when(DemandsTest("stability"), Line(Lose("fighting", 2), on_failure=True)))
    first = move_on(table, "interval", 1, body="Amanece <b>ya</b>")
    assert "A die will be rolled for “Sangría”" in first
    assert "Nothing changes for Lourdes" in first
    assert "rolled with no spend" not in first
    assert "rolled with no spend" in move_on(table, "interval", 3, 2)

    assert (health(table), table.sheet("Greta").points("fighting")) == ([1, 4], 4)
    assert [roll.faces for roll in Roll.unfiltered.order_by("pk")] == [[[6, 1]], [[6, 3], [6, 2]]]
    for page in table.read("Greta"), table.read(GM), table.read(GM, "story"):
        assert "“Sangría” rolls 2: Health −2" in page
        assert "The test of Stability owed to “Fiebre” fails: 3 against 4" in page
    public = table.read("Lourdes")
    assert "Amanece <b>ya</b> New interval" in public
    assert not re.search("Sangría|Fiebre", public)
    history = table.read("Greta", "character", table.keys["Greta"])
    assert "New interval: Sangría (d6: 2)" in history
    assert "New interval: Fiebre (Stability, d6: 3)" in history


def test_deaths_are_foretold_and_only_a_known_characters_is_announced(table):
    table.keys["Espía"] = make_character(table.members[GM], None, "Espía").key
    deal(table, "Veneno", when(TimePasses(8), Line(Leave(dies=True), 1, 3)), to=("Greta", "Espía"))
    deal(table, "Gangrena", when(TimePasses(8), Leave(dies=True)), to=("Lourdes",))
    assert table.keys["Espía"] not in form_on(table.get(GM, "move_on", "time"))["who"]
    before = table.sheet("Greta")

    read = move_on(table, "time", 1, 2, hours=8, who=list(table.keys.values()))
    assert re.search(r"Greta could die \(50\s?%\).*Lourdes will die", read)
    assert {table.sheet(name).fate for name in table.keys} == {Fate.DEAD}
    public = table.read("Lourdes")
    assert "Greta dies. Lourdes dies. 8 hours pass" in public
    assert not re.search("Espía|Veneno", public)
    undo(table)
    assert table.sheet("Greta") == before


def test_a_refill_can_be_limited_and_a_scenario_starts_afresh(table):
    deal(table, "Rasguño")
    deal(table, "Cicatriz", continuity=True)
    deal(table, "Susto", when(At(Moment.CHAPTER), Shed()), to=("Lourdes",))
    for name in table.names:
        table.set_pools(name, health=1, fighting=0)
    posts = Post.unfiltered.count()
    assert "Health +3" in move_on(table, "refill", abilities=["health"], who=[table.keys["Greta"]], scene="")
    assert (health(table), table.sheet("Greta").points("fighting")) == ([4, 1], 0)
    assert Post.unfiltered.count() == posts
    close(table, begin(table, "Primero"))
    assert table.hand("Lourdes") == []
    assert "Discards “Rasguño”" in move_on(table, "scenario")
    assert (table.hand("Greta"), health(table)) == (["Cicatriz"], [4, 4])


def test_the_end_of_a_chapter_closes_it_and_undoing_it_reopens_it(table):
    deal(table, "Susto", when(At(Moment.CHAPTER), Shed()))
    key = begin(table, "Primero", table.scene)
    page = table.client(GM).get(table.url("move_on", "chapter"), follow=True)
    assert page.redirect_chain[-1][0] == table.url("close_chapter", key)
    assert "Susto" in text(page)
    unread = closing(table, key, who=[table.keys["Greta"]], recap="Ardió.")
    refused = table.rebuffed(GM, "close_chapter", key, **unread)
    assert "not what you previewed" in errors_on(refused)
    assert not Chapter.objects.get().closed
    table.do(GM, "close_chapter", key, **form_on(refused))
    assert (table.hand("Greta"), Chapter.objects.get().closed) == ([], True)
    assert "End of the chapter" in table.read("Lourdes")

    undo(table)
    assert (table.hand("Greta"), Chapter.objects.get().closed) == (["Susto"], False)
    close(table, key, "Ardió.")
    assert table.hand("Greta") == []


def test_a_reopened_chapter_closes_again_without_setting_the_cards_off_twice(table):
    deal(table, "Sangría", when(At(Moment.CHAPTER), Lose("health", 1)))
    key = begin(table, "Primero", table.scene)
    close(table, key)
    table.do(GM, "reopen_chapter", key)
    close(table, key)
    assert (health(table), Milestone.objects.count(), Chapter.objects.get().closed) == ([3, 4], 1, True)


def test_a_story_trigger_acts_once_in_the_scene_that_the_gm_came_from_and_stays_secret(table):
    deal(table, "Culpa", when(Story("confiesas el crimen"), Shed()))
    later = open_scene(by(table.members[GM]), SceneSetup("El faro", [table.keys["Greta"]]))
    write_post(by(table.members[GM]), later, NewPost(Words("Llueve.")))
    assert form_on(table.get(GM, "move_on", "interval"))["scene"] == later
    hub = table.get(GM, "story", scene=table.scene)
    assert "Confiesas el crimen Greta · Culpa" in text(hub)
    query = {"event": re.search(rf"event=(\w+)&amp;scene={table.scene}", hub.text)[1], "scene": table.scene}
    form = confirming(table.get(GM, "move_on", "story", **query))
    for _click in range(2):
        table.do(GM, "move_on", "story", query=query, **form)
    assert (table.hand("Greta"), Milestone.objects.count()) == ([], 1)
    public = table.read("Lourdes")
    assert "Something happens in the story" in public
    assert not re.search("crimen|Culpa", public)
    assert "no character in play" in table.read(GM, "move_on", "story", **query)


def test_nothing_happens_that_was_not_previewed_and_nothing_typed_is_lost(table):
    form = confirming(table.get(GM, "move_on", "time")) | {"body": "Anochece"}
    for change, why in [
        ({"hours": 2}, "not what you previewed"),
        ({"who": [table.keys["Greta"]]}, "not what you previewed"),
        ({"scene": ""}, "Choose a scene"),
        ({"scene": "a\0b"}, "no longer on offer"),
        ({"who": []}, "Tick at least one"),
        ({"hours": "9" * 30}, "8760"),
    ]:
        refused = table.rebuffed(GM, "move_on", "time", **form | change)
        assert why in errors_on(refused)
        assert form_on(refused)["body"] == "Anochece"
    deal(table, "Veneno", when(TimePasses(1), Leave(dies=True)))
    assert "Greta will die" in text(table.rebuffed(GM, "move_on", "time", **form))

    other_tab = confirming(table.get(GM, "move_on", "interval"))
    move_on(table, "interval")
    table.rebuffed(GM, "move_on", "interval", **other_tab)
    table.configure(rule_systems=["sombra"])
    assert "The story moves on" not in table.read(GM, "panel") + table.read(GM)
    assert table.get(GM, "story").status_code == 404


def test_undone_faces_come_up_again_in_order_unless_the_gm_orders_new_dice(table):
    deal(table, "Sangría", BLEEDS, to=table.names)
    move_on(table, "interval", 1, 2)
    move_on(table, "interval", 2, 1)
    early = table.rebuffed(GM, "undo_milestone", Milestone.objects.earliest("pk").key)
    assert "Nothing was undone" in errors_on(early)
    undo(table)
    undo(table, reason="Sin pista")
    assert health(table) == [4, 4]
    assert not Roll.unfiltered.filter(voided_by=None).exists()
    assert table.read("Lourdes").count("Void: undone by the GM") == 2

    assert "will come up again" in move_on(table, "interval", who=[table.keys["Lourdes"]])
    assert health(table) == [4, 2]
    move_on(table, "interval")
    assert health(table) == [3, 1]
    undo(table, new_dice="on")
    move_on(table, "interval", 4, 2)
    assert health(table) == [0, 0]


@pytest.mark.parametrize("announced", [True, False])
def test_whoever_could_see_a_roll_is_told_of_new_dice_and_nobody_else(table, announced):
    deal(table, "Sangría", BLEEDS)
    move_on(table, "interval", 1, scene=table.scene * announced)
    undo(table, new_dice="on")
    assert ["orders new dice" in table.read(name) for name in table.names] == [True, False]


def test_an_undo_that_no_longer_fits_changes_nothing_until_the_gm_corrects_it(table):
    table.set_pools("Greta", health=1)
    move_on(table, "refill")
    table.set_pools("Greta", health=2)
    key = Milestone.objects.get().key
    assert "Greta: Health +3" in text(table.rebuffed(GM, "undo_milestone", key, status=200))
    undo(table, correct="")
    assert health(table) == [0, 4]
    assert "Undone with a correction" in table.read(GM, "story")


def test_minutes_pass_and_no_time_at_all_is_refused(table):
    deal(table, "Calambre", when(MinutesPass(30), Shed()))
    sent = form_on(table.get(GM, "move_on", "time")) | {"hours": 0}
    assert "some minutes" in text(table.rebuffed(GM, "move_on", "time", **sent))
    move_on(table, "time", hours="", minutes=20)
    assert "20 minutes pass" in table.read("Lourdes")
    assert "next acts: 10 minutes" in table.read("Greta", "own_hands", table.scene)
    move_on(table, "time", hours=0, minutes=10)
    assert table.hand("Greta") == []


def test_a_card_acts_on_the_others_whom_the_gm_names_until_that_is_undone(table):
    deal(table, "Llaga", when(Exposes("la ven"), Lose("health")))
    query = {"event": re.search(r"event=(\w+)", table.get(GM, "story").text)[1]}
    assert table.keys["Greta"] not in table.get(GM, "move_on", "story", **query).text
    move_on(table, "story", query=query, who=[table.keys["Lourdes"]])
    assert health(table) == [4, 3]
    assert "“Another character’s card”: Health −1" in table.read("Lourdes")
    assert "Llaga" not in table.read("Lourdes") + table.read("Lourdes", "character", table.keys["Lourdes"])
    assert "Health −1" not in table.read("Greta")
    undo(table)
    assert health(table) == [4, 4]
