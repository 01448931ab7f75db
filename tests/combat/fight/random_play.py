"""Plays a random fight to its end, with legal and illegal commands, while other scenes change the sheets."""

from dataclasses import dataclass, replace

from combat.cards import Harm, HouseRules, Limits
from combat.effects import applied
from combat.fight import commands as c
from combat.fight import engine
from combat.fight.decisions import closing, decisions
from combat.fight.move import Step
from combat.fight.presence import why_unable
from combat.fight.state import Fight, Fighter, Modifier, Order, Phase, RewardKind, Settings
from combat.fight.view import choices
from combat.foes import Column
from combat.objectives import Objective
from combat.refusals import Refusal
from combat.sheets import Fate, Pool
from tests.combat.table import BITE, HAUNTED, LIMP, MAULED, RATTLED, SCAR, dog, payment, sheet

ABILITIES = ("athletics", "fighting", "health", "stability")
BOTH = replace(BITE, title="Bitten and shaken", harms=(Harm.INJURY, Harm.SHOCK))
HANDS = [(), (LIMP,), (SCAR, SCAR), (SCAR, LIMP), (RATTLED, RATTLED), (BOTH, BOTH)]


@dataclass(frozen=True)
class Play:
    """One command, and what it met. `step` is None if it was refused."""

    fight: Fight
    sheets: dict
    command: c.Command
    dice: list
    step: Step | None

    @property
    def sheets_after(self):
        sheets = dict(self.sheets)
        for who, effect in self.step.effects if self.step else ():
            sheets[who] = applied(effect, sheets[who])
        return sheets

    @property
    def fight_after(self):
        return self.step.state if self.step else self.fight


def play(fight, sheets, command, random):
    dice = []

    def roll(sides):
        dice.append(random.randint(1, sides))
        return dice[-1]

    try:
        return Play(fight, sheets, command, dice, engine.step(fight, command, sheets, roll))
    except Refusal:
        return Play(fight, sheets, command, dice, None)


def random_fight(random, *, other_scenes=True, cards=None):
    """Every play of a fight, which goes on for a while after it is over so that it gets corrected.

    `cards` takes the fight and the sheets, and gives them back with other cards.
    """
    sheets = {key: random_sheet(random) for key in "abcde"[: random.randint(1, 5)]}
    fight = _new_fight(random, sheets)
    if cards:
        fight, sheets = cards(fight, sheets)
    fight = engine.start(fight, sheets, random.choice([None, Objective.BLOCK])).state
    plays, encores = [], 4
    while encores or fight.phase is not Phase.OVER:
        assert len(plays) < 500, "the fight does not end"
        if other_scenes and random.random() < 0.2:
            who = random.choice(list(sheets))
            sheets = sheets | {who: _changed_elsewhere(random, sheets[who])}
        if fight.phase is Phase.OVER:
            encores -= 1
            command = random.choice([_correction, _anything])(random, fight)
        else:
            command = _next_command(random, fight, sheets)
        plays.append(play(fight, sheets, command, random))
        fight, sheets = plays[-1].fight_after, plays[-1].sheets_after
    return plays


def random_sheet(random):
    return sheet(*random.choice(HANDS), **{code: random.choice([0, 0, 1, 3, 6]) for code in ABILITIES})


def answers(decision, fight, sheets):
    """Every answer that a form for this decision would offer (one mix of pools stands for a Toll's)."""
    who = decision.who
    if who and why_unable(fight, sheets[who]) is not None and decision.kind in {"vote", "spend", "roll"}:
        return [c.Excuse(who)]
    mine = choices(fight, who, {who: sheets[who]}) if decision.kind in {"spend", "toll", "reward"} else None
    return {
        "vote": lambda: [c.Vote(who, one) for one in (Objective.KILL, Objective.BLOCK, Objective.ESCAPE)],
        "break_tie": lambda: [c.BreakTie(objective) for objective in fight.tied],
        "rule": lambda: [c.SetModifiers(fight.modifiers)],
        "spend": lambda: [c.Spend(who, one.spend) for one in mine.spend_odds],
        "roll": lambda: [c.Roll(who)],
        "toll": lambda: (
            [c.SettleToll(who, mine.toll.suggested)] * mine.toll.payable
            + [c.SettleToll(who, None)] * mine.toll.refusable
        ),
        "reward": lambda: [c.ChooseReward(who, reward.kind, reward.subject) for reward in mine.rewards],
        "consent": lambda: [c.Consent(decision.about.split()[0], granted) for granted in (True, False)],
        "withdraw": lambda: [c.StayOut(who)],
        "order": lambda: [c.SetOrder(Order.FREE, (who,))],
        "narrate": lambda: [c.Narrate(who)],
    }[decision.kind]()


def _new_fight(random, sheets):
    foe = dog(
        toll=random.choice([0, 1, 1, 3]),
        minor=random.choice([(BITE,), (BITE,), (RATTLED,), (BITE, RATTLED), (BOTH,), ()]),
        major=random.choice([(MAULED,), (MAULED, HAUNTED), (replace(MAULED, counts_as=2),)]),
    )
    settings = Settings(
        random.random() < 0.3, random.random() < 0.7, HouseRules(Limits(random.choice([3, 3, 3, 4])))
    )
    fighters = tuple(Fighter(key, key.upper(), votes=random.random() < 0.9) for key in sheets)
    return Fight("fight", foe, Objective.KILL, settings, fighters, random.choice(list(Order)))


def _next_command(random, fight, sheets):
    luck = random.random()
    if luck < 0.2:
        return _anything(random, fight)
    if luck < 0.3:
        return _correction(random, fight)
    if luck < 0.35:
        return closing(fight, sheets)
    if luck < 0.42:
        return random.choice([c.StayOut, c.Recall])(random.choice(fight.fighters).key)
    decision = random.choice([one for one in decisions(fight) if not one.optional])
    offered = answers(decision, fight, sheets)
    # The first answers are the rare ones: a rescue, a redirection, the GM's consent.
    return offered[0] if decision.kind in {"reward", "consent"} and luck < 0.7 else random.choice(offered)


def _correction(random, fight):
    targets = [None, *(fighter.key for fighter in fight.fighters)]
    lines = (
        Modifier("Fog", random.randint(-4, 3), random.choice(targets)) for _ in range(random.randint(0, 3))
    )
    return c.SetModifiers(tuple(lines), open_proposals=random.choice([0, 0, 1]))


def _anything(random, fight):
    who, other = random.choices([*(fighter.key for fighter in fight.fighters), "nobody"], k=2)
    objective, ability = random.choice(list(Objective)), random.choice(ABILITIES)
    return random.choice(
        [
            c.Vote(who, objective),
            c.BreakTie(objective),
            c.SetColumn(random.choice(list(Column))),
            c.SetModifiers((Modifier("Fog", 1, who),)),
            c.SetSituations(random.choice([(), ("in the dark",)])),
            c.Spend(who, random.randint(-1, 9)),
            c.StayOut(who),
            c.Excuse(who),
            c.Recall(who),
            c.SetOrder(random.choice(list(Order)), random.choice([(), (who, other)])),
            c.Roll(who),
            c.SettleToll(
                who, random.choice([None, payment(**{ability: random.randint(-1, 3)})]), narrates=True
            ),
            c.Narrate(random.choice([None, who])),
            c.ChooseReward(who, random.choice(list(RewardKind)), random.choice(["", other, ability])),
            c.Consent(who, granted=True),
            c.Stop(voids=who == other) if random.random() < 0.3 else c.ClosePhase(),
        ]
    )


def _changed_elsewhere(random, old):
    rating = random.randint(0, 6)
    changes = [
        {"pools": {code: Pool(random.randint(0, one.points), one.rating) for code, one in old.pools.items()}},
        {"pools": {code: Pool(one.rating, one.rating) for code, one in old.pools.items()}},
        {"pools": {**old.pools, random.choice(ABILITIES): Pool(random.randint(0, rating), rating)}},
        {"pushes": 0},
        {"hand": old.hand[:-1]},
        {"fate": random.choice([Fate.DEAD, Fate.OUT, Fate.IN_PLAY])},
    ]
    return replace(old, **random.choice(changes))
