"""A d6 test, or a part in somebody else's, for a silent player."""

from combat.ability_tests import spends
from combat.fight.standing_orders import affordable
from rolnegro.campaigns.automatic import OnSilence
from rolnegro.pace.automatic_steps import Move, SilentPlayer
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.systems.gumshoe.ability_tests.actions.joint_tests import make_offer
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import answer_test
from rolnegro.systems.gumshoe.ability_tests.asking import TERMS, can_be_taken
from rolnegro.systems.gumshoe.ability_tests.test_previews import danger_of
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.standing_orders import FIGHT_ORDERS
from rolnegro.systems.gumshoe.system import gumshoe_rules


def take_test(silent: SilentPlayer) -> Move | None:
    """Rolls or waives a silent player's test. Silence does not spare anyone one that they could not have avoided.

    One that could be final is left to the GM before any die falls, or the silent would get a second roll.
    """
    prompt, orders = silent.awaited.prompt, silent.orders.get(FIGHT_ORDERS)
    house = gumshoe_rules(silent.awaited.campaign).house
    assert prompt.character is not None
    terms, sheet = TERMS.of(prompt), sheet_of(prompt.character)
    if not can_be_taken(prompt, house):
        return lambda sent: waive(sent, prompt)
    if orders is None and terms.request is None:
        if silent.default is OnSilence.WAIT:
            return None
        if silent.default is OnSilence.EXCUSE and not terms.test.unavoidable:
            return lambda sent: waive(sent, prompt)
    wanted = affordable(orders.test_spend, orders.reserve, sheet.points(terms.test.ability)) if orders else 0
    spend = min(wanted, spends(terms.test, sheet, house)[-1])
    if danger_of(prompt, spend, house):
        return None
    return lambda sent: answer_test(sent, prompt.key, spend)


def stay_out(silent: SilentPlayer) -> Move | None:
    """Keeps a silent partner out. A follower whom the GM enrolled owes no answer, and so stays in."""
    if silent.default is OnSilence.WAIT:
        return None
    return lambda sent: make_offer(sent, silent.awaited.prompt.key, 0)
