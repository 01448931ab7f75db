"""The world's group fights: one at each stage that has forms of its own, and some that are not for everyone."""

from combat.fight import commands as c
from combat.objectives import Objective
from combat.sheets import Named
from rolnegro.encounters import history
from rolnegro.encounters.actions import modifiers, playing, undoing
from rolnegro.encounters.models import Encounter, Ruling
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.fights.actions.starting import FightSetup, start_fight
from tests.access.markup import typed
from tests.access.roles import GM, OTHER, PLAYER

PLAYED_BY = {"greta": PLAYER, "lourdes": OTHER}


def start(w, scene, foe, *fighters, agreed=Objective.BREAK_THROUGH, opening=""):
    challenge = FightSetup(foe, Objective.BLOCK, w.named(*fighters), agreed)
    return start_fight(w.by(GM), w.keys[scene], challenge, Words(opening))


def spend(w, fight, name, points=0):
    playing.answer(w.by(PLAYED_BY[name]), w.prompt(fight, "spend", name), c.Spend(w.keys[name], points))


def roll(w, fight, name, face):
    prompt, words = w.prompt(fight, "roll", name), Words(typed("Ataco."))
    playing.answer(w.by(PLAYED_BY[name], face), prompt, c.Roll(w.keys[name]), words)


def latest_step(fight):
    return history.undoable(Encounter.objects.get(key=fight)).key


def finished(w):
    fight = w.keys["finished_fight"] = start(
        w, "harbour", w.foe(typed("La rata"), toll=0), "greta", "lourdes"
    )
    spend(w, fight, "greta", 2)
    spend(w, fight, "lourdes")
    roll(w, fight, "lourdes", 3)
    roll(w, fight, "greta", 6)
    playing.answer(
        w.by(PLAYER), w.prompt(fight, "reward", "greta"), c.ChooseReward(w.keys["greta"], c.RewardKind.PUSH)
    )


def at_the_turns(w):
    foe = w.foe(typed("El estibador"), minor=w.card(w.secret("card_instead_of_the_toll")))
    fight = start(w, "harbour", foe, "greta", "lourdes")
    spend(w, fight, "greta")
    spend(w, fight, "lourdes")
    roll(w, fight, "greta", 5)
    w.keys["toll_prompt"] = w.prompt(fight, "toll", "greta")
    w.keys["roll_prompt"] = w.prompt(fight, "roll", "lourdes")


def at_the_vote(w):
    fight = start(w, "harbour", w.foe(typed("La sombra")), "greta", "lourdes", agreed=None)
    w.keys["vote_prompt"] = w.prompt(fight, "vote", "greta")


def at_the_spends(w):
    foe = w.foe(
        typed("El perro"),
        description=w.secret("foe_description"),
        numbers=w.secret("foe_numbers"),
        suggested_modifiers=(Named(typed("Rabioso"), 1),),
    )
    fight = w.keys["fight"] = start(w, "harbour", foe, "greta", "lourdes", "fabian")
    playing.direct(w.by(GM), fight, c.Excuse(w.keys["fabian"], typed("Duerme.")))
    modifiers.add(w.by(GM), fight, typed("Suelo mojado"), Ruling(True, 1, w.keys["greta"], typed("Resbala.")))
    modifiers.propose(w.by(OTHER), fight, typed("Farola"), -1)
    undoing.undo(w.by(GM), fight, latest_step(fight), typed("Me equivoqué."))
    w.keys["proposal"] = modifiers.propose(
        w.by(PLAYER), fight, typed("Niebla"), -1, w.secret("public_proposal")
    )
    w.keys["spend_prompt"] = w.prompt(fight, "spend", "greta")
    w.keys["latest_step"] = latest_step(fight)


def in_the_cellar(w):
    foe, opening = w.foe(w.secret("hidden_fight_foe")), w.secret("hidden_fight_opening")
    fight = w.keys["cellar_fight"] = start(w, "cellar", foe, "greta", opening=opening)
    proposal = modifiers.propose(w.by(PLAYER), fight, w.secret("hidden_fight_modifier"), -1)
    modifiers.rule(w.by(GM), fight, proposal, Ruling(True, -1, reason=w.secret("hidden_fight_ruling")))


def before_joining(w):
    w.keys["fight_before_joining"] = start(w, "train", w.foe(w.secret("foe_before_joining")), "greta")
    playing.end(w.by(GM), w.keys["fight_before_joining"], refund=False)


def while_there(w):
    w.keys["fight_while_there"] = start(w, "train", w.foe(w.secret("foe_while_there")), "greta", "lourdes")
    w.keys["prompt_left_behind"] = w.prompt(w.keys["fight_while_there"], "spend", "lourdes")


def after_leaving(w):
    modifiers.add(w.by(GM), w.keys["fight_while_there"], w.secret("modifier_after_leaving"), Ruling(True, 1))
    w.keys["fight_after_leaving"] = start(w, "train", w.foe(w.secret("foe_after_leaving")), "greta")


STEPS = [finished, at_the_turns, at_the_vote, at_the_spends, in_the_cellar]
