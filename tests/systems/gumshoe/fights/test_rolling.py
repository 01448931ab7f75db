"""A turn's roll and its card, by the player or by the GM for them."""

from rolnegro.common.richtext.plain import to_text
from rolnegro.scenes.models import Post, Roll
from tests.play.pages import errors_on, form_on, posts_on
from tests.play.table import GM, text


def test_a_roll_is_a_post_with_its_intent_and_keeps_its_face(turns):
    turns.roll("Greta", 3, body="Le lanzo la chaqueta.", die=6, faces=6)

    roll = Roll.unfiltered.get()
    assert (roll.faces, turns.margins, turns.hand("Greta")) == ([[6, 3]], [1], [])
    assert (roll.post.character.name, to_text(roll.post.body)) == ("Greta", "Le lanzo la chaqueta.")
    for where in (("scene", turns.scene), ("combat_log", turns.fight)):
        assert roll.post.key in posts_on(turns.get("Lourdes", *where))


def test_a_miss_by_one_deals_the_minor_card_and_by_more_the_major(turns):
    turns.roll("Greta", 1)
    turns.roll("Lourdes", 1)
    assert (turns.hand("Greta"), turns.hand("Lourdes")) == (["Mordisco"], ["Desgarro"])
    assert "Desgarro" in turns.read("Greta")


def test_a_card_from_one_fight_weighs_on_the_next(turns):
    turns.close_phase(dice=(1, 1))
    turns.start()
    turns.close_phase()
    turns.close_phase(dice=(5, 5))
    assert turns.margins == [0, -1]


def test_the_gm_acts_for_a_character_and_the_log_says_so(turns):
    prompt, gm = turns.prompt("Greta", "roll"), turns.members[GM]
    assert turns.url("prompt", prompt) in turns.get(GM, "direct_encounter", turns.fight).text
    turns.rebuffed("Lourdes", "prompt", prompt, status=404)

    sent = turns.client(GM).get(turns.url("prompt", prompt), {"next": turns.url("panel")})
    assert "acting for Greta" in text(sent)
    turns.roll("Greta", 3, by=GM)

    post = Post.unfiltered.latest("pk")
    assert (post.character.name, post.author) == ("Greta", gm)
    assert gm.name in turns.read("Lourdes")


def test_the_words_of_a_roll_that_comes_too_late_can_be_sent_as_a_post(turns):
    prompt = turns.prompt("Greta", "roll")
    turns.roll("Greta", 3, by=GM)

    late = turns.rebuffed("Greta", "prompt", prompt, body="Salto la tapia.", status=409)
    assert "Nothing was rolled" in errors_on(late)
    turns.do("Greta", "new_post", turns.scene, **form_on(late))
    assert to_text(Post.unfiltered.latest("pk").body) == "Salto la tapia."


def test_someone_killed_elsewhere_cannot_roll_and_holds_nobody_up(turns):
    turns.wound("Lourdes", 3)
    refused = turns.rebuffed("Lourdes", "prompt", turns.prompt("Lourdes", "roll"), body="Aún no.")
    assert "out of play" in errors_on(refused)
    assert form_on(refused)["body"] == "Aún no."

    turns.roll("Greta", 3)
    turns.answer("Greta", "toll", point_1="health")
    assert turns.view.outcome.ending == "victory"
