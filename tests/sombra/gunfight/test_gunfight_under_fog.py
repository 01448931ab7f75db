"""What is under a player's fog changes nothing for them until the round is played."""

from dataclasses import replace

from sombra.floor.plan import Barrier
from sombra.gunfight import prospects
from sombra.gunfight.declarations import Declaration
from sombra.gunfight.events import Deed, Did, Moved, Threw, known_to
from tests.sombra.gunfight.bank import BANK, Bank, run_to, step_to
from tests.sombra.gunfight.street import GRAZE, MISS, SMG, WALL, person, shoot, spread


def test_someone_under_the_fog_is_in_no_view_lineup_or_refusal():
    bank = Bank(fog_from=19, ana=(5, 5), thug=(15, 5), boss=(25, 5))
    assert list(bank.view("ana").combatants) == ["ana", "thug"]
    assert "Boss" not in repr(known_to(bank.told, ("ana",), gm=False))
    assert bank.forbids("no_such_target", "ana", shoot("boss")) == {}
    assert "boss" in bank.view().combatants


def test_fog_that_is_cleared_for_one_character_shows_only_them():
    bank = Bank(fog_from=19, let_in=("bea",), ana=(5, 5), bea=(22, 5), boss=(25, 5))
    assert list(bank.view("bea").combatants) == ["ana", "bea", "boss"]
    assert [one.own_position for one in bank.view("ana").combatants.values()] == [bank.at("ana"), None]
    bank.declare("boss", shoot("bea")).play(MISS)
    assert bank.heard("bea", Did) == [Did("Boss", Deed.MISSES, "Pistol", "Bea")]
    assert bank.heard("ana", Did) == [Did("", Deed.MISSES, "", "Bea")]


def test_a_move_stops_short_of_an_unknown_wall_and_does_not_stand():
    bank = Bank(fog_from=19, ana=(15, 1), thug=(1, 1))
    assert prospects.prospect(bank.adviser(), run_to(25, 1), ()).path.length == 10
    bank.declare("ana", movement=run_to(25, 1), stands=True).play()
    assert 19.7 < bank.spot()[0] < 20
    assert bank.deeds("ana") == [Deed.STOPS_SHORT, Deed.MUST_DECIDE]


def test_an_unknown_wall_blocks_the_shot_only_when_it_is_fired():
    bank = Bank(fog_from=19, ana=(22, 1), thug=(15, 1)).declare("ana", shoot("thug")).play()
    assert bank.deeds("ana") == [Deed.IS_BLOCKED, Deed.HOLDS]


def test_unknown_cover_is_in_the_roll_and_not_in_the_odds():
    floor = replace(BANK, walls=(), doors=(), barriers=(Barrier((20, 0, 20, 10), WALL),))
    bank = Bank(floor=floor, fog_from=19, ana=(29, 1), thug=(15, 1))
    assert bank.adviser().plan(Declaration((shoot("thug"),)))[0].chances[0].attempt.modifiers == ()
    assert bank.declare("ana", shoot("thug")).play(MISS).modifiers() == [{"cover": 10}]


def test_a_burst_takes_neither_the_hidden_nor_those_under_the_fog():
    people = {"ana": (5, 1, person(SMG)), "thug": (17, 1), "boss": (19, 1), "sniper": (17, 2)}
    bank = Bank(fog_from=18, hidden=("sniper",), **people).declare("ana", spread("thug")).play(GRAZE)
    assert len(bank.rolls()) == 1


def test_whoever_leaves_or_enters_the_fog_appears_or_vanishes_with_no_metres_told():
    bank = Bank(fog_from=18, ana=(5, 1), thug=(17, 1), boss=(19, 9))
    bank.declare("thug", movement=step_to(19, 1)).declare("boss", movement=step_to(17, 9)).play()
    assert bank.heard("ana", Did | Moved) == [Did("Thug", Deed.VANISHES), Did("Boss", Deed.APPEARS)]
    assert len(bank.events(Moved)) == 2


def test_a_door_that_someone_hidden_opens_is_not_told():
    bank = Bank(hidden=("sniper",), ana=(5, 1), thug=(17, 1), sniper=(22, 5))
    bank.declare("sniper", movement=run_to(18, 5)).play()
    assert bank.deeds("sniper") == [Deed.OPENS_DOOR]
    assert bank.heard("ana", Did | Moved) == []


def test_a_friends_target_is_named_only_to_those_who_see_it():
    bank = Bank(fog_from=19, let_in=("bea",), ana=(5, 5), bea=(22, 5), boss=(25, 5))
    bank.declare("bea", shoot("boss"))
    assert bank.view("ana").combatants["bea"].intends is None
    assert bank.view("bea").combatants["bea"].intends
    bank.declare("boss").play(GRAZE)
    for reader, target in ((("ana",), ""), ((), ""), (("bea",), "Boss"), (("ana", "bea"), "Boss")):
        heard = known_to(bank.told, reader, gm=False)
        hits = [one for one in heard if isinstance(one, Did) and one.deed is Deed.HITS]
        assert hits == [Did("Bea", Deed.HITS, "Pistol", target)]
        assert ("boss" in repr(heard).lower()) == bool(target)
        assert any(isinstance(one, Threw) for one in heard) == bool(target)
