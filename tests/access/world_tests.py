"""A hazard with a hidden difficulty and a test taken together, in a scene that everybody can open."""

from combat.ability_tests import AbilityTest
from combat.cards import Severity
from combat.joint_tests import Joint
from rolnegro.decks.models import CardKind
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.systems.gumshoe.ability_tests.actions.joint_tests import Team, team_up
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import HazardSetup, answer_test, throw_hazard
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.hazards.actions import HazardDraft, save_hazard
from tests.access.markup import typed
from tests.access.roles import GM, PLAYER


def quarry(w):
    cast = w.named("greta", "lourdes")
    scene = w.keys["quarry"] = open_scene(
        w.by(GM), SceneSetup(typed("La cantera"), cast, open_to_spectators=True)
    )
    minor = save_card(w.by(GM), CardDraft(w.secret("thrown_hazards_card"), CardKind.INJURY, Severity.MINOR))
    major = save_card(w.by(GM), CardDraft(typed("Sepultura"), CardKind.INJURY, Severity.MAJOR))
    name, description = w.secret("thrown_hazard"), w.secret("thrown_hazards_description")
    w.keys["rockfall"] = save_hazard(w.by(GM), HazardDraft(name, "health", 4, [minor], [major], description))
    # So low that Greta succeeds, and keeps the hand that other steps gave her.
    exposure = HazardSetup(w.keys["rockfall"], -8461, hidden=True)
    thrown = w.keys["thrown_hazard"] = throw_hazard(w.by(GM), scene, cast, exposure)
    answer_test(w.by(PLAYER, 4), w.prompt(thrown, "test", "greta"), 0)
    w.keys["hazard_prompt"] = w.prompt(thrown, "test", "lourdes")

    together = team_up(w.by(GM), scene, Team(Joint.PIGGYBACK, cast[1], cast[:1]), AbilityTest("health"))
    w.keys["join_prompt"] = w.prompt(together, "join", "greta")
