"""A character holding cards, so that a test reads like a rulebook's example."""

from itertools import count

from combat import ability_tests
from combat.card_rules.triggers import Moment
from combat.cards import Card, Harm, HouseRules, Severity
from combat.hands import held_effects, occasions, offers
from combat.hands.playing import Play
from tests.combat.table import Dice, sheet

HOUSE = HouseRules()
INTERVAL, CHAPTER, SCENARIO = (
    occasions.MomentPasses(Moment(one)) for one in ("interval", "chapter", "scenario")
)


def card(*rules, title="Wound", harms=(Harm.INJURY,), leads_to=(), **traits):
    written = Card(title, harms, Severity.MINOR, rules=rules, **traits)
    return written.linked_to({one.title: one for later in leads_to for one in (*later.linked, later)})


class Hand:
    """The usual sheet, which is dealt `cards`. Each step is given just the `faces` that it must roll."""

    def __init__(self, *cards, house=HOUSE, **values):
        self.sheet, self.house, self._plays = sheet(**values), house, count()
        for one in cards:
            self.deal(one)

    def do(self, step, *faces):
        dice = Dice(*faces)
        self.play = Play(self.sheet, self.house, dice, f"{next(self._plays)}-")
        result = step(self.play)
        assert not dice.left
        self.sheet = self.play.sheet
        return result

    def deal(self, one, *faces):
        self.do(lambda play: play.deal(one), *faces)
        return self

    def undergo(self, occasion, *faces):
        self.do(lambda play: occasions.undergo(play, occasion), *faces)
        return self

    def test(self, ability, *faces, spend=0, **details):
        asked = ability_tests.AbilityTest(ability, **details)
        return self.do(lambda play: ability_tests.attempt(play, asked, spend), *faces)

    def take_up(self, *faces, spend=0):
        self.do(lambda play: offers.take_up(play, self.offers[0], spend), *faces)
        return self

    def helped_by(self, ally, *faces, key="ben", spend=0):
        def step(mine):
            ally.do(lambda theirs: offers.help_with(mine, theirs, key, self.offers[0], spend), *faces)

        self.do(step)
        return self

    def modifiers(self, ability, *situations):
        found = held_effects.modifiers(self.sheet, ability, self.house, situations)
        return [(one.name, one.value) for one in found]

    def points(self, ability="health"):
        return self.sheet.points(ability)

    @property
    def offers(self):
        return offers.offers(self.sheet)

    @property
    def titles(self):
        return [held.card.title for held in self.sheet.hand]
