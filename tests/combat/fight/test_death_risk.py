"""What a fighter is told of a roll, against what rolls then do in random fights."""

from unittest import mock

import pytest

from combat.card_rules.consequences import Gain, Leave, Lose, Shed
from combat.card_rules.rules import when
from combat.card_rules.triggers import OwnTest
from combat.fight import commands as c
from combat.fight import engine
from combat.fight.view import choices
from combat.sheets import Fate
from tests.combat.cards.hand import card
from tests.combat.cards.random_decks import ruled_fight
from tests.combat.table import RATTLED, SCAR, Table, sheet


def test_nobody_falls_to_a_roll_unwarned_or_survives_a_certain_one():
    falls = 0
    for seed in range(25):
        for one in ruled_fight(seed):
            if not (one.step and isinstance(one.command, c.Roll)):
                continue
            who = one.command.who
            [prospect] = choices(one.fight, who, {who: one.sheets[who]}).spend_odds
            if one.sheets_after[who].fate is Fate.IN_PLAY:
                assert prospect.danger.dead + prospect.danger.out < 1, seed
            else:
                falls += 1
                assert prospect.danger, seed
    assert falls > 3


@pytest.mark.parametrize(
    ("answer", "is_final"),
    [
        (Shed(), False),
        (Lose("health"), False),
        (Gain("Rattled"), False),
        (Gain("Scar"), True),
        (Leave(dies=True), True),
    ],
)
def test_turns_are_played_out_only_where_a_held_cards_answer_could_be_final(answer, is_final):
    table = Table(ana=sheet(card(when(OwnTest(), answer), leads_to=[SCAR, RATTLED])))
    with mock.patch.object(engine, "step", wraps=engine.step) as step:
        prospects = table.choices("ana").spend_odds
    assert (step.called, any(one.danger for one in prospects)) == (is_final, is_final)
