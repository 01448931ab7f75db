"""Every form of a turn list, and of a requested roll, once."""

from rolnegro.systems.free.rolls import usual
from tests.play.table import GM
from tests.play.tour import PROSE, senders
from tests.systems.free.rolls.table import with_rolls
from tests.systems.free.turns.table import TURN


def every_form(table):
    answer, in_scene, in_fight = senders(table)

    def about(name, direction, **data):
        return in_fight(GM, "give_direction", direction, query={"about": table.key_of(name)}, **data)

    table.use(with_rolls(table.template, search=usual.under_the_value()))
    yield in_scene(GM, "request_roll", kind="field", rolled="search", who=[table.keys["Greta"]])
    yield answer("Greta", "field_roll", 12, body=PROSE)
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
