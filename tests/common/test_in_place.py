"""A form that a live page sends by script is answered with that page."""

import pytest

from rolnegro.scenes.models import Post
from tests.play.table import GM

pytestmark = pytest.mark.django_db


def send(table, showing, body="Abro la puerta."):
    form = {"body": body, "speaker": table.keys["Greta"], "reach": "everyone", "form_key": "once"}
    return table.client("Greta").post(
        table.url("new_post", table.scene), form, headers={"Live-Page": showing}
    )


def test_the_answer_is_the_page_as_its_sender_reads_it_and_a_repeat_acts_once(table):
    table.post(GM, "Es el juez.", reach="gm")
    for _ in range(2):
        answer = send(table, table.url("scene", table.scene))
        assert (answer.status_code, answer["Cache-Control"]) == (200, "no-store, private")
        assert ("Abro la puerta." in answer.text, "Es el juez." in answer.text) == (True, False)
    assert Post.unfiltered.filter(body__contains="Abro").count() == 1


@pytest.mark.parametrize("showing", ["{panel}", "{scene}?since=gone", "", "?", "nowhere"])
def test_any_other_page_is_told_where_to_go(table, showing):
    scene = table.url("scene", table.scene)
    answer = send(table, showing.format(scene=scene, panel=table.url("panel")))
    assert (answer.status_code, answer.content) == (204, b"")
    assert answer["Live-Location"] == f"{scene}#post-{Post.unfiltered.latest('pk').key}"


def test_a_refusal_is_left_as_it_is(table):
    answer = send(table, table.url("scene", table.scene), body="")
    assert (answer.status_code, "Live-Location" in answer) == (422, False)
