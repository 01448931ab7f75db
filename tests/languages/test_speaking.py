import html
import json
import re

from rolnegro.characters.models import Character
from rolnegro.scenes.models import Passage
from tests.access.onlookers import CLOCK
from tests.access.visits import cursor_of, rolled_back
from tests.languages.tongues import (
    forget,
    readers_of,
    refused,
    reword,
    say,
    second_character,
    spoken,
    teach,
)
from tests.play.table import GM, text


def on_offer(page):
    choices = json.loads(html.unescape(re.search(r'data-passages="([^"]*)"', page.text)[1]))
    return [name for _key, name in choices["languages"]]


def test_those_who_know_it_read_it_and_the_rest_are_told_its_language(babel):
    say(babel, GM, "Tovarich")
    assert readers_of(babel, "Tovarich") == {GM, "Greta"}
    assert "Aloud. In Russian Tovarich" in babel.read("Greta")
    assert "Aloud. Something is said in Russian." in babel.read("Lourdes")


def test_an_unnamed_language_is_a_foreign_tongue_to_the_rest(babel):
    say(babel, "Greta", "Tovarich", unnamed=True)
    assert "Something is said in a foreign tongue." in babel.read("Lourdes")
    assert readers_of(babel, "Russian") == readers_of(babel, babel.keys["Russian"]) == {GM, "Greta"}


def test_a_post_can_be_all_in_a_language(babel):
    babel.post("Greta", spoken(babel, "Tovarich", around=""))
    assert "Something is said in Russian." in babel.read("Lourdes")


def test_a_player_is_offered_their_own_languages_and_the_gm_all(babel):
    offered = {who: on_offer(babel.get(who, "scene", babel.scene)) for who in babel.members}
    assert offered == {GM: ["German", "Russian"], "Greta": ["Russian"], "Lourdes": []}


def test_a_speaker_cannot_use_a_language_that_only_their_players_other_character_knows(babel):
    second_character(babel, "Lourdes", "Boris", "Russian")
    babel.restage("Greta", "Lourdes", "Boris")
    page = refused(babel, "Lourdes", spoken(babel, "Tovarich"))
    assert "Lourdes does not know Russian" in text(page)
    assert "Tovarich" in page.text
    say(babel, "Lourdes", "Tovarich", speaker=babel.keys["Boris"])


def test_out_of_character_a_player_uses_the_languages_of_any_of_theirs(babel):
    babel.scene = babel.campaign.scenes.filter(out_of_character=True).earliest("pk").key
    assert "No character of yours knows Russian" in text(
        refused(babel, "Lourdes", spoken(babel, "Da"), speaker="")
    )
    say(babel, "Greta", "Tovarich", speaker="")
    assert readers_of(babel, "Tovarich") == {GM, "Greta"}


def test_removing_a_language_keeps_what_was_said_and_refuses_more(babel):
    post = say(babel, "Greta", "Tovarich")
    babel.do(GM, "remove_language", babel.keys["Russian"])
    assert "not on the campaign’s list" in text(refused(babel, "Greta", spoken(babel, "Niet")))
    assert "Something is said in Russian." in babel.read("Lourdes")

    assert on_offer(babel.get("Greta", "edit_post", post)) == ["Russian"]
    reword(babel, "Greta", post, "Tovarishch")
    assert readers_of(babel, "Tovarishch") == {GM, "Greta"}


def test_learning_opens_nothing_and_forgetting_takes_nothing(babel):
    say(babel, GM, "Before")
    teach(babel, "Lourdes", "Russian")
    forget(babel, "Greta", "Russian")
    say(babel, GM, "Afterwards")
    assert (readers_of(babel, "Before"), readers_of(babel, "Afterwards")) == ({GM, "Greta"}, {GM, "Lourdes"})


def test_the_gm_can_say_that_a_character_knew_it_all_along(babel):
    say(babel, GM, "Genosse", "German")  # Which nobody knew.
    say(babel, GM, "Tovarich")
    whisper = say(babel, GM, "Leise", "German", reach="named", recipients=babel.keys["Greta"])
    cursor = cursor_of(babel.get("Lourdes", "scene", babel.scene).text)
    teach(babel, "Lourdes", "German", all_along="on")
    assert (readers_of(babel, "Genosse"), readers_of(babel, "Tovarich")) == ({GM, "Lourdes"}, {GM, "Greta"})
    assert readers_of(babel, "Leise") == {GM}
    assert babel.get("Lourdes", "post", whisper).status_code == 404
    assert cursor_of(babel.get("Lourdes", "scene", babel.scene).text) != cursor


def test_a_player_does_not_understand_through_a_character_who_is_elsewhere(babel):
    second_character(babel, "Lourdes", "Boris", "Russian")
    say(babel, GM, "Tovarich")
    assert readers_of(babel, "Tovarich") == {GM, "Greta"}


def test_a_draft_and_the_dead_understand_nothing(babel):
    babel.restage("Greta")
    babel.do("Lourdes", "new_draft", name="Inés", languages=babel.keys["Russian"], rating_health=3, send="")
    Character.objects.filter(name="Greta").update(is_dead=True)
    say(babel, GM, "Tovarich")
    draft = Character.objects.get(name="Inés")
    babel.keys["Inés"] = draft.key
    babel.do(GM, "review_draft", draft.key, approve="", revision=draft.revision)
    babel.restage("Greta", "Inés", past="yes")
    assert readers_of(babel, "Tovarich") == {GM}
    assert "Something is said in Russian." in babel.read("Lourdes")


def test_someone_who_knew_it_understands_once_the_post_reaches_them(babel):
    babel.restage("Lourdes")
    say(babel, GM, "Tovarich")
    assert readers_of(babel, "Tovarich") == {GM}
    assert "Aloud" not in babel.read("Greta", "search", q="tovarich")
    babel.restage("Greta", "Lourdes", past="yes")
    assert readers_of(babel, "Tovarich") == {GM, "Greta"}


def test_only_those_who_understood_find_its_words(babel):
    say(babel, GM, "Mi tovarich")
    finding = {who for who in babel.members if "Mi tovarich" in babel.read(who, "search", q="tovarich")}
    assert finding == {GM, "Greta"}


def test_the_gm_can_reveal_it(babel):
    post = say(babel, "Greta", "Tovarich")
    babel.do(GM, "reveal_passage", post, Passage.unfiltered.get().key)
    assert readers_of(babel, "Tovarich") == {GM, "Greta", "Lourdes"}


def test_a_turns_narration_can_be_in_a_language(babel):
    babel.start(fighters=[babel.keys[name] for name in babel.names])
    babel.spend(2, 1)
    babel.roll("Greta", 5, body=spoken(babel, "Tovarich", around=""))
    assert readers_of(babel, "Tovarich") == {GM, "Greta"}
    assert "Something is said in Russian." in babel.read("Lourdes")
    assert "Tovarich" not in babel.log("Lourdes")


def test_the_writer_is_not_told_who_understood(babel):
    def pages():
        with rolled_back():
            post = say(babel, "Greta", "Tovarich")
            routes = "post", "edit_post", "post_history", "delete_post"
            return [CLOCK.sub("", babel.read("Greta", route, post)) for route in routes]

    babel.client("Greta")
    unheard = pages()
    teach(babel, "Lourdes", "Russian")
    assert pages() == unheard
