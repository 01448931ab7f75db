"""What a fighter is told of a roll, against what rolls then do in random fights."""

from combat.fight import commands as c
from combat.fight.view import choices
from combat.sheets import Fate
from tests.combat.cards.random_decks import ruled_fight


def test_nobody_falls_to_a_roll_unwarned_or_survives_a_certain_one():
    falls = 0
    for seed in range(25):
        for one in ruled_fight(seed):
            if not (one.step and isinstance(one.command, c.Roll)):
                continue
            who = one.command.who
            [prospect] = choices(one.fight, who, {who: one.sheets[who]}).prospects
            if one.sheets_after[who].fate is Fate.IN_PLAY:
                assert prospect.danger.dead + prospect.danger.out < 1, seed
            else:
                falls += 1
                assert prospect.danger, seed
    assert falls > 3
