"""The world's chases, on a motorway that everybody can open: one being planned, one half played and one undone."""

from chases import commands as c
from chases.plans import Demand, Judgement, Plan, Stunt
from chases.sides import OPPOSITION
from chases.state import Seat, Settings
from chases.vehicles import Vehicle
from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.profiles import Profile
from rolnegro.encounters import reader_view
from rolnegro.encounters.actions import playing, undoing
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.systems.sombra.catalogue import models
from rolnegro.systems.sombra.catalogue.actions import save_gear
from rolnegro.systems.sombra.chases.actions import Entrant, start_chase
from sombra.fingerprints import fingerprint
from sombra.sheets import Sheet
from tests.access.markup import typed
from tests.access.roles import GM, OTHER, PLAYER
from tests.access.world_fights import latest_step
from tests.access.world_gunfights import gms_prompt, gun
from tests.factories import make_sombra
from tests.systems.sombra.chases.table import GOOD
from tests.systems.sombra.gunfights.table import SCORES


def motorway(w):
    def add(key, name, role, *weapons, drive=12):
        w.keys[key] = add_character(w.by(GM), Profile(typed(name)), {}, player=role and w.members[role].key)
        sheet = Sheet(SCORES | {"drive": drive}, weapons)
        make_sombra(w.members[GM], Character.objects.get(key=w.keys[key]), sheet)

    add("racer", "La piloto", PLAYER)
    add("navigator", "La copiloto", PLAYER)
    add("stowaway", "La polizona", OTHER)
    add("wheelman", "El chófer", None, drive=5281)
    add("biker", "El motorista", None, gun(w.secret("gms_riders_weapon")))
    w.keys["vehicle"] = save_gear(w.by(GM), models.Vehicle, Vehicle(typed("Berlina"), 40))
    cast = w.named("racer", "navigator", "stowaway")
    w.keys["motorway"] = open_scene(
        w.by(GM), SceneSetup(typed("La autopista"), cast, open_to_spectators=True)
    )


def start(w, title, *more):
    entrants = [
        Entrant(w.keys["vehicle"], w.keys["racer"], w.named("navigator"), w.secret("vehicle_in_a_chase")),
        Entrant(w.keys["vehicle"], w.keys["wheelman"], w.named("stowaway"), quarry=0, gap=2, side=OPPOSITION),
        *more,
    ]
    return start_chase(w.by(GM), w.keys["motorway"], title, entrants, Settings())


def declare(w, chase, role, name, plan):
    playing.answer(w.by(role), w.prompt(chase, "plan", name), c.Declare(1, w.keys[name], plan))


def being_planned(w):
    last = Entrant(w.keys["vehicle"], w.keys["biker"], name=typed("La moto"), quarry=1, gap=1)
    chase = start(w, w.secret("chase_title"), last)
    _first, second, third = reader_view.of(Reader(w.members[GM]), chase).view.cars
    declare(w, chase, PLAYER, "racer", Plan(Stunt(w.secret("players_stunt"), 2)))
    declare(w, chase, PLAYER, "navigator", Plan(wish=w.secret("players_wish")))
    declare(w, chase, OTHER, "stowaway", Plan(wish=w.secret("rivals_wish")))
    playing.direct(w.by(GM), chase, c.Declare(1, w.keys["wheelman"], Plan(Stunt(w.secret("gms_stunt"), 1))))
    playing.direct(w.by(GM), chase, c.Reseat(w.keys["biker"], third, Seat.PASSENGER))
    w.keys |= {
        "chase": chase,
        "second_car": second,
        "third_car": third,
        "plan_prompt": w.prompt(chase, "plan", "navigator"),
        **{f"{kind}_prompt": gms_prompt(chase, kind) for kind in ("stunt", "wish", "driverless")},
    }


def half_played(w):
    chase, wish = start(w, typed("El túnel")), w.secret("judged_wish")
    declare(w, chase, PLAYER, "racer", Plan(Stunt(w.secret("played_stunt"), 1)))
    declare(w, chase, PLAYER, "navigator", Plan(wish=wish))
    judgement = Judgement(True, (Demand("agility"),))
    playing.direct(w.by(GM), chase, c.Judge(w.keys["navigator"], judgement, fingerprint(wish)))
    playing.direct(w.by(GM, *GOOD, *GOOD), chase, c.Resolve("1 driving"))
    w.keys |= {"half_played_chase": chase, "roll_wish_prompt": w.prompt(chase, "roll_wish", "navigator")}


def undone(w):
    chase = start(w, typed("El peaje"))
    playing.direct(w.by(GM, *GOOD, *GOOD), chase, c.Resolve("1 driving"))
    undoing.undo(w.by(GM), chase, latest_step(chase), typed("Otra vez"))
    w.keys |= {"undone_chase": chase, "drive_on_prompt": gms_prompt(chase, "drive_on")}


STEPS = [motorway, being_planned, half_played, undone]
