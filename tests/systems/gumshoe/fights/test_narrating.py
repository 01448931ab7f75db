"""The outcome, and who tells what."""

from rolnegro.scenes.models import Post, Voice
from tests.play.pages import errors_on
from tests.play.table import GM


def test_a_total_of_zero_wins_and_each_tells_their_part(turns):
    turns.close_phase(dice=(3, 2))
    assert (turns.view.outcome.ending, turns.view.outcome.total) == ("victory", 0)
    assert (turns.sight.is_over, turns.asked("narrate")) == (True, {"Greta", GM})

    empty = turns.rebuffed("Greta", "prompt", turns.prompt("Greta", "narrate"), body=" ")
    assert "or pass" in errors_on(empty)
    turns.answer("Greta", "narrate", body="Cruzamos.")
    turns.answer(GM, "narrate", body="Lourdes cojea.")

    gretas, directors = Post.unfiltered.exclude(body="").order_by("pk")
    assert (gretas.character.name, directors.voice, turns.asked("narrate")) == (
        "Greta",
        Voice.DIRECTOR,
        set(),
    )
    log = turns.log("Lourdes")
    assert log.index("Cruzamos.") < log.index("Lourdes cojea.")


def test_the_record_tells_a_narration_from_a_pass(turns):
    turns.close_phase(dice=(3, 2))
    turns.answer("Greta", "narrate", body="Cruzamos.")
    turns.answer(GM, "narrate", choice="pass")
    assert "Greta narrates." in turns.log("Lourdes")
    assert "The GM passes on narrating." in turns.log("Lourdes")


def test_a_defeat_is_the_gms_to_tell_and_passing_posts_nothing(turns):
    turns.close_phase(dice=(1, 2))
    assert (turns.view.outcome.ending, turns.asked("narrate")) == ("defeat", {GM})
    assert "Defeat" in turns.read("Greta", "encounters")

    posts = Post.unfiltered.count()
    turns.answer(GM, "narrate", choice="pass", body="A medio escri")
    assert (Post.unfiltered.count(), turns.asked("narrate")) == (posts, set())


def test_a_success_told_with_the_toll_is_not_asked_for_again(turns):
    turns.roll("Greta", 3)
    turns.roll("Lourdes", 3)
    turns.answer("Greta", "toll", point_1="health", body="Lo tumbo.")
    assert turns.asked("narrate") == set()
    assert "Lo tumbo." in turns.read("Lourdes")
