"""A chase that uses every one of its forms, and meets every prompt, command and event."""

from chases import events as e
from rolnegro.encounters.models import Encounter
from sombra.gunfight import events as gunfire
from tests.play.table import GM
from tests.play.tour import PROSE, senders
from tests.systems.sombra.chases.table import GOOD, POOR
from tests.systems.sombra.gunfights.table import MISS, THUGS

OF_THE_ROAD = e.Occurred | e.SetOff | e.Planned | e.PhasePlayed | e.Finished
EVENTS = OF_THE_ROAD | gunfire.Did | gunfire.Threw | gunfire.Hurt | gunfire.Reckoned | gunfire.Became
"""A gunfight's other events are about its rounds and its ground, which a chase does not have."""


def every_form(table):
    answer, in_scene, in_fight = senders(table)

    def direction(name, about=None, /, **data):
        return in_fight(GM, "give_direction", name, query=about and {"about": about}, **data)

    driver, gunman = (table.keys[name] for name in THUGS)

    yield in_scene(GM, "new_chase", **table.usual_start | {"gap1": 0}, body=PROSE)
    table.fight = Encounter.objects.latest("pk").key
    seat, packard = (table.car(name).key for name in ("Seat", "Packard"))
    yield in_fight(GM, "add_modifier", label="Hielo", value="+1", target=driver, reason=PROSE)
    yield direction("plan", gunman, cycle="1", what0="shoot:a", target0=seat)

    stunt = {"stunt": "2", "stunt_text": "Por la acera", "manoeuvre": f"cut_off {packard}"}
    yield answer("Greta", "plan", **stunt, if_alongside="on", if_cut_off="ram", body=PROSE, may_be_blank=True)
    yield answer(GM, "stunt", grades="1")
    yield answer("Lourdes", "plan", wish="Tiro la rueda de repuesto", body=PROSE, may_be_blank=True)
    yield answer(GM, "wish", trait0="strength", grades0="-1", may_be_blank=True)
    yield direction("resolve", stage="1 driving", onward="on", body=PROSE, dice=(*POOR, *POOR))
    yield answer("Lourdes", "roll_wish", *GOOD, body=PROSE)
    yield in_fight(GM, "close_phase", stage="1 passengers", dice=MISS)
    yield in_fight(GM, "undo", entry=table.sight.undoable.key, reason=PROSE)
    yield direction("reopen")

    state = {"status": "running", "quarry": seat, "gap": "2", "penalty": "+5", "crash": "I", "side": "2"}
    yield direction("vehicle", packard, **state, hit_points="30", burst_tyres="1")
    yield direction("alongside", one=seat, other=packard)
    yield direction("seat", table.keys["Lourdes"], car=packard, seat="clinging", rounds="2", side="1")
    yield direction("scrape", victim=driver, damage_type="III", dice=POOR)
    yield answer(GM, "driverless", driver=gunman, may_be_blank=True)
    yield in_fight(GM, "end_encounter", costs="refund")
