from django.db import connection
from django.test.utils import CaptureQueriesContext

from rolnegro.chapters.models import MOST_CHAPTERS, Chapter
from rolnegro.scenes.actions.setting_up import SceneSetup
from rolnegro.scenes.models import Scene
from rolnegro.scenes.posts.posting import SILENCE
from rolnegro.scenes.unpublished.actions import prepare_scene, publish
from tests.chapters.chaptering import begin, close, closing, in_order, scene
from tests.factories import by
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, text


def titles_in(key):
    return sorted(Scene.objects.filter(in_chapter__chapter__key=key).values_list("title", flat=True))


def test_a_campaign_with_no_chapters_shows_a_player_nothing_of_them(table):
    page = table.read("Greta", "campaign")
    assert "La brecha" in page
    assert "hapter" not in page
    assert "Other scenes" not in page


def test_the_list_has_what_is_pinned_the_story_in_play_the_talk_and_the_chapters_that_are_over(table):
    assert form_on(table.get(GM, "begin_chapter"))["scenes"] in (table.scene, [table.scene])
    close(table, begin(table, "Primero", table.scene))
    lighthouse, pier = scene(table, "El faro", "Greta"), scene(table, "El muelle", "Greta")
    scene(table, "Suelta", "Greta")
    begin(table, "Segundo", lighthouse, pier)
    table.do(GM, "arrange_scene", lighthouse, change="pin")
    story = "El faro", "Segundo", "El muelle", "Other scenes", "Suelta"
    assert in_order(table.read("Greta", "campaign"), *story, "Primero", "La brecha", "Off-topic")
    Scene.objects.filter(key=table.scene).update(closed=True)
    assert in_order(table.read("Greta", "campaign"), *story, "Off-topic", "Primero", "La brecha")


def test_a_new_scene_of_the_story_joins_the_latest_open_chapter(table):
    first, second = begin(table, "Primero"), begin(table, "Segundo")
    scene(table, "El faro")
    table.do(GM, "new_scene", title="Charla", out_of_character="on")
    close(table, second)
    scene(table, "El muelle")
    close(table, first)
    scene(table, "Suelta")
    assert (titles_in(first), titles_in(second)) == (["El muelle"], ["El faro"])


def test_a_prepared_scene_joins_the_chapter_in_which_it_is_published_unless_it_was_given_one(table):
    gm = table.members[GM]
    first = begin(table, "Primero")
    prepared = [prepare_scene(by(gm), SceneSetup(title, [table.keys["Greta"]]), SILENCE) for title in "AB"]
    second, third = begin(table, "Segundo", prepared[0]), begin(table, "Tercero")
    assert "Segundo" not in table.read("Greta", "campaign")
    for key in prepared:
        publish(by(gm), key, [])
    assert [titles_in(key) for key in (first, second, third)] == [[], ["A"], ["B"]]


def test_an_edit_moves_only_the_scenes_that_were_ticked_or_unticked(table):
    first, lighthouse = begin(table, "Primero", table.scene), scene(table, "El faro")
    second = begin(table, "Segundo", lighthouse)
    form = form_on(table.get(GM, "edit_chapter", second))
    scene(table, "El muelle")
    table.do(GM, "edit_chapter", second, **form | {"scenes": [table.scene], "title": "Otro"})
    assert (titles_in(first), titles_in(second)) == ([], ["El muelle", "La brecha"])


def test_closing_twice_closes_once_and_a_late_tab_keeps_its_words(table):
    key = begin(table, "Primero", table.scene)
    form, late = (
        closing(table, key, recap="Ardió.", next_title="Segundo"),
        closing(table, key, recap="Llovió."),
    )
    for _tap in range(2):
        table.do(GM, "close_chapter", key, **form)
    refused = table.rebuffed(GM, "close_chapter", key, **late)
    assert "closed already" in errors_on(refused)
    assert "Llovió." in refused.text
    assert list(Chapter.objects.order_by("pk").values_list("title", "closed")) == [
        ("Primero", True),
        ("Segundo", False),
    ]


def test_two_editors_of_a_recap_lose_nothing(table):
    key = begin(table, "Primero", table.scene)
    form = form_on(table.get(GM, "edit_chapter", key))
    table.do(GM, "edit_chapter", key, **form | {"recap": "Ardió."})
    refused = table.rebuffed(GM, "edit_chapter", key, **form | {"recap": "Llovió."})
    assert "Ardió." in text(refused)
    table.do(GM, "edit_chapter", key, **form_on(refused))
    assert Chapter.objects.get().recap == "<p>Llovió.</p>"


def test_with_no_open_chapter_the_loose_scenes_become_one_under_either_system(table):
    table.configure(rule_systems=["sombra"])
    page = table.get(GM, "close_current_chapter")
    assert "Cards" not in text(page)
    form = form_on(page) | {"title": "Primero", "recap": "Ardió."}
    table.do(GM, "close_current_chapter", **form)
    assert titles_in(Chapter.objects.get(closed=True).key) == ["La brecha"]
    assert "have changed" in errors_on(
        table.rebuffed(GM, "close_current_chapter", **form | {"title": "Otro"})
    )
    assert table.get(GM, "close_current_chapter").url == table.url("campaign")


def test_removing_a_chapter_keeps_its_scenes(table):
    before, key = table.read("Greta", "campaign"), begin(table, "Primero", table.scene)
    for _tap in range(2):
        table.do(GM, "remove_chapter", key, form_key="same")
    assert table.read("Greta", "campaign") == before


def test_more_chapters_cost_the_list_no_more_queries(table, django_assert_num_queries):
    close(table, begin(table, "Primero", table.scene), "Ardió.")
    table.read("Greta", "campaign")
    with CaptureQueriesContext(connection) as few:
        table.read("Greta", "campaign")
    count = len(few)
    Chapter.objects.bulk_create(
        Chapter(campaign=table.campaign, title="Otro", recap="<p>Llovió.</p>", readers="players", closed=True)
        for _more in range(MOST_CHAPTERS - 1)
    )
    with django_assert_num_queries(count):
        assert table.read("Greta", "campaign").count("Llovió.") == 2 * (MOST_CHAPTERS - 1)
    assert "at most 200 chapters" in errors_on(table.rebuffed(GM, "begin_chapter", title="Uno más"))
