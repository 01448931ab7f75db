"""A wound bleeds by one clock, however many gunfights and chases its bearer has been put in."""

from tests.play.table import GM
from tests.sombra.examples import hurt
from tests.systems.sombra.chases.table import GOOD
from tests.systems.sombra.gunfights.table import THUGS
from tests.systems.sombra.test_whereabouts import seat


def wound(table, name, damage=6):
    """A light wound, which bleeds a point in 16 rounds."""
    table.outfit(name, hurt(table.sombra(name), damage))


def rounds_bled(table, name):
    [one] = table.sombra(name).wounds
    return one.bled * one.bleeds_every + one.clock


def quiet_round(table, fight):
    table.fight = fight
    table.declare_for(*THUGS)
    table.resolve()


def test_somebody_left_on_the_road_bleeds_no_more_by_the_chase(chase):
    wound(chase, "Greta")
    wound(chase, "Lourdes")
    seat(chase, "Lourdes", "Seat", "on_foot")
    chase.resolve(GOOD, GOOD, onward="on")
    assert (rounds_bled(chase, "Greta"), rounds_bled(chase, "Lourdes")) == (10, 0)


def test_of_two_gunfights_the_later_keeps_the_time_until_it_ends(gunfight):
    first = gunfight.fight
    gunfight.start(first_members=[gunfight.keys["Greta"]])
    second = gunfight.fight
    wound(gunfight, "Greta")
    wound(gunfight, "Lourdes")
    quiet_round(gunfight, second)
    quiet_round(gunfight, first)
    assert (rounds_bled(gunfight, "Greta"), rounds_bled(gunfight, "Lourdes")) == (1, 1)

    gunfight.do(GM, "end_encounter", second, costs="keep")
    quiet_round(gunfight, first)
    assert rounds_bled(gunfight, "Greta") == 2


def test_a_round_that_is_held_goes_by_the_same_clock(gunfight):
    first = gunfight.fight
    gunfight.start()
    wound(gunfight, "Greta")
    gunfight.fight = first
    gunfight.declare_for(*THUGS)
    gunfight.resolve(choice="hold")
    gunfight.publish()
    assert (gunfight.view.round, rounds_bled(gunfight, "Greta")) == (2, 0)


def test_of_two_chases_only_the_later_makes_anybody_bleed_or_warns_of_it(chase):
    first = chase.fight
    chase.start()
    wound(chase, "Lourdes", 13)
    certain = "Lourdes could be left dying (100%"
    assert certain in chase.read(GM, "direct_encounter", chase.fight)
    assert certain not in chase.read(GM, "direct_encounter", first)
    chase.fight = first
    chase.resolve(GOOD, GOOD, onward="on")
    assert rounds_bled(chase, "Lourdes") == 0
