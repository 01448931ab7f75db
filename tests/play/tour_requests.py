"""A roll request of each system, once Lourdes has a Sistema Sombra sheet."""

from tests.play.table import GM
from tests.play.tour import PROSE, senders
from tests.systems.sombra.table import SUCCESS


def every_form(table):
    answer, in_scene, _ = senders(table)
    asking = {"who": [table.keys["Lourdes"]], "hours": "12", "on_success": PROSE}

    yield in_scene(GM, "request_roll", kind="test", ability="athletics", difficulty="4", **asking)
    yield answer("Lourdes", "test", 6, spend="0", body=PROSE)
    yield in_scene(GM, "request_roll", kind="check", trait="notice", grades="0", body=PROSE, **asking)
    yield answer("Lourdes", "check", *SUCCESS, may_be_blank=True, body=PROSE)
