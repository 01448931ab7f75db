"""A vote between Greta and Lourdes that ends in a tie."""

from rolnegro.scenes.models import Post
from tests.play.table import GM
from tests.play.tour import senders


def every_form(table):
    answer, _, _ = senders(table)
    asking = {"vote_question": "¿Adónde?", "vote_options": "Al barco\nA casa"}

    table.post("Greta", "", reach="named", recipients=[table.keys["Lourdes"]], **asking)
    yield answer("Greta", "ballot", options="0")
    yield answer("Lourdes", "ballot", options="1")
    yield answer(GM, "tie", option="1")

    table.post("Greta", "", **asking)
    table.do("Greta", "delete_post", Post.unfiltered.latest("pk").key)
