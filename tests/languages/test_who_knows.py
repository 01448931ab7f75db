from rolnegro.characters.models import Character
from tests.languages.tongues import box, known, teach
from tests.play.table import GM

GRETAS = ("Greta", "Russian")


def test_what_a_character_knows_is_as_secret_as_their_sheet(babel):
    reading = {who for who in babel.members if "Russian" in babel.read(who, "character", babel.keys["Greta"])}
    assert reading == {GM, "Greta"}


def test_the_gm_ticks_a_new_characters_languages(babel):
    babel.do(GM, "new_character", name="Boris", languages=[babel.keys["Russian"], babel.keys["German"]])
    assert known() == {GRETAS, ("Boris", "Russian"), ("Boris", "German")}


def test_a_player_chooses_in_the_draft_and_not_after_its_approval(babel):
    babel.do("Lourdes", "new_draft", name="Inés", languages=babel.keys["Russian"])
    key = Character.objects.get(name="Inés").key
    babel.do(
        "Lourdes", "edit_draft", key, name="Inés", languages=babel.keys["German"], rating_health=3, send=""
    )
    assert "Languages German" in babel.read(GM, "character", key)
    babel.do(GM, "review_draft", key, approve="", revision=Character.objects.get(key=key).revision)

    for route in "edit_draft", "edit_character", "character_languages":
        russian = babel.keys["Russian"]
        babel.send("Lourdes", route, key, name="Inés", languages=russian, knows=f"{key}:{russian}")
    assert known() == {GRETAS, ("Inés", "German")}


def test_a_draft_with_languages_can_be_deleted(babel):
    babel.do("Lourdes", "new_draft", name="Inés", languages=babel.keys["Russian"])
    babel.do("Lourdes", "delete_draft", Character.objects.get(name="Inés").key)
    assert known() == {GRETAS}


def test_the_table_changes_only_the_boxes_that_the_gm_did(babel):
    teach(babel, "Lourdes", "German")  # In another tab, after the table was drawn.
    drawn = box(babel, *GRETAS)
    babel.do(GM, "who_knows_languages", knew=drawn, knows=box(babel, "Greta", "German"))
    assert known() == {("Greta", "German"), ("Lourdes", "German")}
