"""The world's gunfights, in a garage that everybody can open: one in its second round, and one that is held."""

from dataclasses import replace

from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.models import Character
from rolnegro.characters.profiles import Profile
from rolnegro.common.keys import new_key
from rolnegro.encounters.actions import modifiers, playing, undoing
from rolnegro.encounters.models import Ruling
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.sombra.gunfights import actions as gunfights
from rolnegro.systems.sombra.gunfights.actions import Party
from sombra.gear import Cover, Grip
from sombra.gunfight import commands as c
from sombra.gunfight.declarations import Action, Declaration, Verb
from sombra.gunfight.positions import Position, Side
from sombra.gunfight.state import Rulings
from sombra.sheets import Sheet
from tests.access.markup import typed
from tests.access.roles import GM, OTHER, PLAYER
from tests.access.world_fights import latest_step
from tests.factories import make_sombra
from tests.systems.sombra.gunfights.table import HIT, MISS, PISTOL, SCORES


def gun(name, key="a", grip=Grip.MAIN, bonus=0):
    return replace(PISTOL, key=key, grip=grip, weapon=replace(PISTOL.weapon, name=name, bonus=bonus))


def free(text):
    return Declaration((Action(Verb.FREE, text=text),))


def garage(w):
    def add(key, name, role, *weapons, **scores):
        w.keys[key] = add_character(w.by(GM), Profile(name), {}, player=role and w.members[role].key)
        sheet = Sheet(SCORES | scores, weapons)
        make_sombra(w.members[GM], Character.objects.get(key=w.keys[key]), sheet)

    add("gunwoman", typed("La pistolera"), PLAYER, gun(typed("Pistola")), resistance=900)
    add("lookout", typed("La vigía"), OTHER, gun(typed("Pistola")))
    spare = gun(w.secret("gms_spare_weapon"), "b", Grip.OFF)
    add("gunman", typed("El sicario"), None, gun(typed("Cañón"), bonus=606), spare, handguns=6415)
    add("sniper", w.secret("hidden_combatant"), None, gun(w.secret("hidden_combatants_weapon")))
    staging = SceneSetup(typed("El garaje"), w.named("gunwoman", "lookout"), open_to_spectators=True)
    w.keys["garage"] = open_scene(w.by(GM), staging)


def start(w, title, *more):
    behind = Position(10, Cover(typed("Bidón"), 3))
    parties = [
        Party(Side(new_key(), typed("Nosotras"), Position(0)), w.named("gunwoman")),
        Party(Side(new_key(), w.secret("visible_side"), behind), w.named("gunman")),
        *more,
    ]
    return gunfights.start_gunfight(w.by(GM), w.keys["garage"], title, parties, Words(typed("Disparos.")))


def declare(w, fight, role, name, number, declaration):
    command = c.Declare(number, (w.keys[name],), declaration)
    if role == GM:
        playing.direct(w.by(GM), fight, command)
    else:
        playing.answer(w.by(role), w.prompt(fight, "declare", name), command)


def gms_prompt(fight, kind):
    return Prompt.unfiltered.filter(topic=fight, kind=kind, closed_by=None).earliest("pk").key


def in_the_second_round(w):
    roof = Side(new_key(), w.secret("hidden_side"), Position(12, Cover(w.secret("hidden_sides_cover"), 3)))
    rivals = Party(Side(new_key(), typed("Por libre"), Position(-20)), w.named("lookout"))
    fight = start(w, w.secret("gunfight_title"), rivals, Party(roof, w.named("sniper"), hidden=True))
    aimed = Ruling(True, 1, w.keys["sniper"], w.secret("secret_modifiers_reason"))
    secret = modifiers.add(w.by(GM), fight, w.secret("secret_modifier"), aimed)
    modifiers.add(w.by(GM), fight, w.secret("undone_secret_modifier"), Ruling(True, 1, roof.key))
    undoing.undo(w.by(GM), fight, latest_step(fight), w.secret("reason_for_a_secret_undo"))

    shot = Declaration((Action(Verb.SHOOT, "a", (w.keys["gunwoman"],)),))
    declare(w, fight, OTHER, "lookout", 1, free(w.secret("published_free_action")))
    declare(w, fight, GM, "gunman", 1, shot)
    declare(w, fight, GM, "sniper", 1, shot)
    rulings = Rulings({f"1 {w.keys['gunman']} 0 0": 600})
    gunfights.resolve(w.by(GM, *HIT, *MISS), fight, c.Resolve(1, rulings=rulings), Words(typed("Eco.")))

    modifiers.propose(w.by(PLAYER), fight, typed("Humo"), 1, w.secret("gunfight_proposal"), w.keys["gunman"])
    declare(w, fight, PLAYER, "gunwoman", 2, free(w.secret("players_declaration")))
    declare(w, fight, OTHER, "lookout", 2, free(w.secret("rivals_declaration")))
    declare(w, fight, GM, "gunman", 2, free(w.secret("gms_declaration")))
    w.keys |= {
        "gunfight": fight,
        "hidden_side": roof.key,
        "secret_modifier": secret,
        "declare_prompt": w.prompt(fight, "declare", "gunwoman"),
        "free_action_prompt": gms_prompt(fight, "free_action"),
    }


def held_back(w):
    fight = w.keys["held_gunfight"] = start(w, typed("La rampa"))
    actions = Action(Verb.SHOOT, "a", (w.keys["gunwoman"],)), *free(w.secret("held_free_action")).actions
    declare(w, fight, GM, "gunman", 1, Declaration(actions))
    gunfights.resolve(w.by(GM, 2, 6, 5), fight, c.Resolve(1, hold=True))
    w.keys["resolve_prompt"] = gms_prompt(fight, "resolve")


STEPS = [garage, in_the_second_round, held_back]
