"""A roll request of each system. Greta has rolled both; Lourdes still owes the d6 one."""

from combat.ability_tests import AbilityTest
from rolnegro.roll_requests.texts import RollRequest
from rolnegro.systems.gumshoe.ability_tests import asking
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import answer_test, request_test
from rolnegro.systems.sombra.rolls import checks
from rolnegro.systems.sombra.rolls.actions import answer_check, request_check
from rolnegro.systems.sombra.rolls.rolling import Effort
from tests.access.roles import GM, PLAYER

FUMBLE = (10, 10, 10)


def requests(w):
    texts = {"success": w.secret("earned_text"), "failure": w.secret("unearned_text")}
    terms = asking.AbilityTestTerms(AbilityTest("health", 1), request=RollRequest(texts))
    asked = w.keys["request"] = request_test(w.by(GM), w.keys["quarry"], w.named("greta", "lourdes"), terms)
    answer_test(w.by(PLAYER, 6), w.prompt(asked, "test", "greta"), 0)
    w.keys["request_prompt"] = w.prompt(asked, "test", "lourdes")

    texts = {"fumble": w.secret("earned_sombra_text"), "critical": w.secret("unearned_sombra_text")}
    terms = checks.CheckTerms(Effort("notice"), RollRequest(texts))
    rolled, owed = (request_check(w.by(GM), w.keys["clinic"], w.named("greta"), terms) for _ in range(2))
    answer_check(w.by(PLAYER, *FUMBLE), w.prompt(rolled, "check", "greta"))
    w.keys |= {"sombra_request": rolled, "check_prompt": w.prompt(owed, "check", "greta")}
