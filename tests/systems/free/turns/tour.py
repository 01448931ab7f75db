"""Every form of a turn list, once."""

from tests.play.table import GM
from tests.play.tour import PROSE, senders
from tests.systems.free.turns.table import TURN


def every_form(table):
    answer, in_scene, in_fight = senders(table)

    def about(name, direction, **data):
        return in_fight(GM, "give_direction", direction, query={"about": table.key_of(name)}, **data)

    yield in_scene(GM, "new_turns", **table.starting(body=PROSE))
    table.fight = in_fight(GM, "undo").args[0]
    yield in_fight(GM, "give_direction", "join", hidden_extras="Gato: 1d4", side="others", dice=(3,))
    yield about("Greta", "conditions", condition="Cojera", turns=1)
    yield answer("Greta", TURN, body=PROSE)
    yield in_fight(GM, "close_phase", stage=table.sight.phase_key)
    yield in_fight(GM, "undo", entry=table.sight.undoable.key)
    yield about("Gato", "reveal", acts_now="on")
    yield about("Gato", "reorder", side="group", initiative="45")
    yield about("Gato", "hide")
    yield about("Gato", "leave")
    yield in_fight(GM, "end_encounter", body=PROSE)
