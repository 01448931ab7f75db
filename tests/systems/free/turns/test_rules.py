"""The turn list's rules, with no database."""

from dataclasses import replace
from random import Random

import pytest

from rolnegro.campaigns.dice import scripted
from rolnegro.systems.free.rules.turns import engine
from rolnegro.systems.free.rules.turns.commands import (
    Entrant,
    Hide,
    Join,
    Leave,
    PassOver,
    Reorder,
    Reveal,
    SetConditions,
    Stop,
    Take,
)
from rolnegro.systems.free.rules.turns.events import ConditionEnded, Ended, InitiativeSet
from rolnegro.systems.free.rules.turns.initiative import Roller
from rolnegro.systems.free.rules.turns.refusals import MOST_CONDITIONS, Reason, Refusal, UnreadableInitiative
from rolnegro.systems.free.rules.turns.state import Combatant, Condition, Side
from rolnegro.systems.free.rules.turns.view import owed_turns, view_of

AGILITY = {"Ana": 1, "Bea": 4}


def roller(*faces):
    dice = scripted(*faces)
    return Roller(("Agility",), lambda key: {"Agility": AGILITY[key]}, lambda _purpose: dice)


def player(name, initiative=""):
    return Entrant(Combatant(name, name, Side.GROUP), str(initiative))


def extra(name, initiative="", *, hidden=False, side=Side.OPPOSITION):
    return Entrant(
        Combatant(name, name, side, is_extra=True, is_the_gms=True, hidden=hidden), str(initiative)
    )


def start(*entrants, faces=(), by_sides=False, notation=""):
    return engine.start(entrants, roller(*faces), by_sides=by_sides, notation=notation).state


def after(turns, *commands, faces=()):
    for command in commands:
        turns = engine.step(turns, command, roller(*faces)).state
    return turns


def order(turns):
    return [(one.name, one.initiative) for one in turns.in_order]


def due(turns):
    return turns.round, *(one.name for one in turns.due)


THREE = start(player("Ana", 9), extra("Dog", 6), player("Bea", 3))
ANA, BEA, EXTRAS = Take("Ana"), Take("Bea"), Take(None)


def test_each_rolls_with_their_own_sheet_an_extra_with_zeros_and_the_group_wins_a_tie():
    entrants = extra("Dog"), player("Ana"), player("Bea"), extra("Boss", "1d4 + 10")
    turns = start(*entrants, faces=(6, 5, 3, 2), notation="1d6 + Agility")
    assert order(turns) == [("Boss", 12), ("Bea", 7), ("Ana", 6), ("Dog", 6)]


def test_turns_go_down_the_list_and_then_a_round_begins():
    assert [due(after(THREE, *[ANA, EXTRAS, BEA][:taken])) for taken in range(4)] == [
        (1, "Ana"),
        (1, "Dog"),
        (1, "Bea"),
        (2, "Ana"),
    ]


def test_a_side_rolls_once_by_its_ablest_and_acts_in_any_order_with_one_turn_for_its_extras():
    entrants = player("Ana"), player("Bea"), extra("Dog"), extra("Cat")
    turns = start(*entrants, faces=(1, 4), by_sides=True, notation="1d6 + Agility")
    assert dict(order(turns)) == {"Ana": 5, "Bea": 5, "Dog": 4, "Cat": 4}
    assert {one.who for one in owed_turns(turns)} == {"Ana", "Bea"}
    assert [one.who for one in owed_turns(after(turns, ANA, BEA))] == [None]
    assert after(turns, ANA, BEA, EXTRAS).round == 2
    assert due(after(turns, Reorder("Cat", Side.OPPOSITION, "9"))) == (1, "Dog", "Cat")
    assert due(after(turns, Reorder("Cat", Side.GROUP))) == (1, "Bea", "Ana", "Cat")


def test_the_groups_initiative_never_gives_away_that_of_the_gms_ally():
    turns = start(extra("Guide", 9, side=Side.GROUP), player("Ana", 2), by_sides=True)
    assert order(turns) == [("Ana", 2), ("Guide", 2)]


@pytest.mark.parametrize(
    ("initiative", "acts_now", "expected"),
    [(8, False, ["Dog", "Bea", "Ana"]), (4, False, ["Dog", "Cat", "Bea"]), (1, True, ["Cat", "Dog", "Bea"])],
)
def test_a_newcomer_waits_for_their_place_unless_they_act_now(initiative, acts_now, expected):
    joined = after(THREE, ANA, Join((extra("Cat", initiative),), acts_now))
    revealed = after(THREE, Join((extra("Cat", initiative, hidden=True),)), ANA, Reveal("Cat", acts_now))
    for turns in (joined, revealed):
        seen, now = [], turns
        while len(seen) < 3:
            seen.append(now.due[0].name)
            now = after(now, PassOver((seen[-1],)))
        assert seen == expected


def test_a_new_place_gives_nobody_a_second_turn():
    assert due(after(THREE, ANA, Reorder("Ana", Side.GROUP, "1"), EXTRAS, BEA)) == (2, "Dog")


def test_a_condition_counts_its_bearers_turns_taken_or_passed_over():
    given = SetConditions("Ana", Condition("Dazed", 2)), SetConditions("Ana", Condition("Prone"))
    turns = after(THREE, ANA, *given, EXTRAS, BEA, ANA, EXTRAS, BEA)
    assert turns.find("Ana").conditions == (Condition("Dazed", 1), Condition("Prone"))
    step = engine.step(turns, PassOver(("Ana",)), roller())
    assert ConditionEnded("Ana", "Dazed") in step.events
    assert after(step.state, SetConditions("Ana", ended=("Prone",))).find("Ana").conditions == ()


def test_the_conditions_of_the_hidden_count_rounds():
    turns = after(THREE, Hide("Dog"), SetConditions("Dog", Condition("Blind", 1)), ANA)
    assert ConditionEnded("Dog", "Blind", secret=True) in engine.step(turns, BEA, roller()).events


def test_when_the_one_who_is_due_leaves_the_turn_moves_on_and_the_last_to_leave_ends_it():
    assert due(after(THREE, ANA, EXTRAS, Leave("Bea"))) == (2, "Ana")
    alone = after(THREE, Hide("Dog"), Leave("Ana"))
    assert engine.step(alone, Leave("Bea"), roller()).events[-1] == Ended(1)


def test_a_round_that_only_deadlines_played_leaves_the_list_deserted_until_a_person_acts():
    silence = [PassOver((name,), is_automatic=True) for name in ("Ana", "Bea")]
    turns = start(player("Ana"), player("Bea"))
    assert not after(turns, ANA, silence[1]).is_deserted
    assert after(turns, *silence).is_deserted
    assert not after(turns, *silence, ANA).is_deserted


def test_players_get_neither_the_roll_nor_the_initiative_of_the_gms_combatants():
    step = engine.start([player("Ana", 2), extra("Dog", "1d6")], roller(5), by_sides=False, notation="")
    assert [one.name for one in step.events if isinstance(one, InitiativeSet) and not one.secret] == ["Ana"]
    assert [row.initiative for row in view_of(step.state, gm=False).rows] == [None, 2]


LADEN = [SetConditions("Ana", Condition(str(number))) for number in range(MOST_CONDITIONS + 1)]


@pytest.mark.parametrize(
    ("commands", "reason"),
    [
        ([BEA], Reason.NOT_THEIR_TURN),
        ([EXTRAS], Reason.NOT_THEIR_TURN),
        ([Stop(), ANA], Reason.IS_OVER),
        ([Leave("Cat")], Reason.NOT_IN_THE_LIST),
        ([Join((extra("Cat", "1d6"), extra("DOG")))], Reason.ALREADY_IN),
        ([Join((player("Ana"),))], Reason.ALREADY_IN),
        ([Hide("Ana")], Reason.PLAYER_HIDDEN),
        ([Leave("Ana"), Leave("Bea"), Hide("Dog")], Reason.NOBODY_IN_SIGHT),
        ([Reveal("Dog")], Reason.ALREADY_SO),
        ([SetConditions("Dog")], Reason.ALREADY_SO),
        (LADEN, Reason.TOO_MANY_CONDITIONS),
    ],
)
def test_refusals(commands, reason):
    with pytest.raises(Refusal) as refused:
        after(THREE, *commands)
    assert refused.value.reason is reason


def test_an_unreadable_initiative_is_refused_before_anybody_rolls():
    with pytest.raises(UnreadableInitiative) as refused:
        start(player("Ana", "1d6"), extra("Dog", "1d6 + Nose"))
    assert refused.value.name == "Dog"


def _anything_about(rng, name, *, hidden):
    side, initiative = rng.choice(list(Side)), rng.choice(["", "1d4", "3"])
    return rng.choice(
        [
            Join((extra(name, initiative, hidden=hidden, side=side),), rng.random() < 0.3),
            Reorder(name, side, initiative),
            SetConditions(name, Condition(rng.choice("xy"), rng.choice([None, 1, 2]))),
            Leave(name),
        ]
    )


def _told(turns, command):
    """The next state, and all that the players are told. A purpose's dice are the same in any game."""
    dice = replace(roller(), dice_for=lambda purpose: lambda sides: Random(purpose).randint(1, sides))
    try:
        step = engine.step(turns, command, dice)
    except Refusal as refusal:
        return turns, refusal.reason
    return step.state, [one for one in step.events if not one.secret]


@pytest.mark.parametrize("seed", range(40))
def test_twin_games_differ_in_nothing_but_the_hidden(seed):
    """In one game the GM hides a combatant, where in the other they leave."""
    rng = Random(seed)
    plain = haunted = start(player("Ana", 2), player("Bea", 4), extra("Spy", 3), by_sides=seed % 2 == 0)
    for number in range(60):
        about_a_ghost = _anything_about(rng, rng.choice(["Ghost", "Shade"]), hidden=True)
        haunted, told = _told(haunted, about_a_ghost)
        assert told == [] or isinstance(told, Reason)

        command = rng.choice(
            [ANA, BEA, EXTRAS, _anything_about(rng, rng.choice(["Dog", "Cat"]), hidden=False)]
        )
        plain, expected = _told(plain, Leave("Spy") if number == 20 else command)
        haunted, told = _told(haunted, Hide("Spy") if number == 20 else command)
        assert told == expected
        assert view_of(haunted, gm=False) == view_of(plain, gm=False)
        assert owed_turns(haunted) == owed_turns(plain) != []
