"""A turn list in a yard that everybody can open. It is Greta's turn, and the GM has hidden an extra."""

from rolnegro.common.keys import new_key
from rolnegro.encounters.actions import playing
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.free.rules.turns.commands import Entrant, SetConditions
from rolnegro.systems.free.rules.turns.state import Combatant, Condition, Side
from rolnegro.systems.free.turns.actions import start_turns, take_turn
from tests.access.markup import typed
from tests.access.roles import GM, OTHER


def turns(w):
    def player(key, name, initiative):
        return Entrant(Combatant(w.keys[key], typed(name), Side.GROUP), initiative)

    def extra(key, initiative, hidden):
        w.keys[key] = new_key()
        return Entrant(Combatant(w.keys[key], w.secret(key), Side.OPPOSITION, True, True, hidden), initiative)

    setup = SceneSetup(typed("El patio"), w.named("greta", "lourdes"), open_to_spectators=True)
    w.keys["yard"] = open_scene(w.by(GM), setup)
    entrants = [player("lourdes", "Lourdes", "9"), player("greta", "Greta", "8")]
    entrants += [extra("open_extra", "-6197", hidden=False), extra("hidden_extra", "20", hidden=True)]
    key = w.keys["turn_list"] = start_turns(w.by(GM), w.keys["yard"], typed("La jauría"), entrants)
    for one in ("open", "hidden"):
        condition = Condition(w.secret(f"{one}_condition"), 2)
        playing.direct(w.by(GM), key, SetConditions(w.keys[f"{one}_extra"], condition))
    take_turn(w.by(OTHER), w.prompt(key, "free_turn", "lourdes"), Words(typed("Cierro la verja.")))
    w.keys["turn_prompt"] = w.prompt(key, "free_turn", "greta")
