from combat.fight import commands as c
from combat.fight.state import Phase, RewardKind
from tests.combat.table import SCAR, Table, dog, payment, sheet


def test_the_player_narrates_a_success_and_the_gm_a_failure_and_any_wound():
    table = Table("ana", "ben", "cleo", "dan").spend(ana=0, ben=0, cleo=0, dan=0).roll(ana=4, ben=4, cleo=3)
    assert table.pay("ana", health=1).refuse_toll("ben").invited == {
        ("ana", "success", "ana"),
        ("ben", "success", "ben"),
        (None, "wound", "ben"),
        (None, "failure", "cleo"),
    }


def test_positive_margins_narrate_a_victory_and_the_gm_a_defeat():
    def ending(**dice):
        table = Table("ana", "ben", foe=dog(toll=0)).spend(ana=0, ben=0).roll(**dice)
        return {(narrator, topic) for narrator, topic, _ in table.invited if topic in {"victory", "defeat"}}

    assert ending(ana=5, ben=4) == {("ana", "victory")}
    assert ending(ana=4, ben=4) == {("ana", "victory"), ("ben", "victory")}
    assert ending(ana=5, ben=2) == {(None, "defeat")}


def test_a_last_breath_is_invited_once_the_death_is_final():
    table = Table("ana", ben=sheet(SCAR, SCAR), foe=dog(toll=0)).spend(ana=2, ben=0).roll(ana=6, ben=3)
    assert ("ben", "last_breath", "ben") not in table.invited
    assert ("ben", "last_breath", "ben") in table.choose("ana", RewardKind.PUSH).invited


def test_one_post_answers_all_of_a_narrators_invitations_and_nobody_elses():
    table = Table("ana", "ben", foe=dog(toll=0)).spend(ana=0, ben=0).roll(ana=6, ben=3)
    table.do(c.Narrate("ana"))
    assert table.invited == {(None, "failure", "ben")}
    table.refuses("nothing_to_narrate", c.Narrate("ana"))


def test_narrating_with_the_toll_leaves_the_victory_still_to_tell():
    table = Table("ana").spend(ana=0).roll(ana=5)
    table.do(c.SettleToll("ana", payment(health=1), narrates=True))
    assert table.invited == {("ana", "victory", "ana")}


def test_an_invitation_never_holds_the_fight_up_and_the_gm_can_withdraw_it():
    table = Table("ana", foe=dog(toll=0)).spend(ana=0).roll(ana=5)
    assert (table.fight.phase, table.waiting, len(table.invited)) == (Phase.OVER, [], 2)
    table.do(c.ClosePhase())
    assert table.invited == set()
