import random
from functools import reduce

import pytest

from combat.effects import Deal, Discard, FateChange, PoolChange, PushChange, RatingChange, applied, fitted
from combat.refusals import Refusal
from combat.sheets import Fate, Sheet
from rolnegro.characters.ledger import NoLongerFits
from rolnegro.characters.wording import word_effect
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from tests.campaigns.table import fresh
from tests.characters.play import cut, play, undo
from tests.factories import by


def any_effect(chance, sheet):
    ability, amount = chance.choice(["fighting", "stealth"]), chance.randint(-4, 4)
    held = cut(chance.choice("ab"))
    fate = FateChange(sheet.fate, chance.choice(list(Fate)))
    return chance.choice(
        [
            PoolChange(ability, amount),
            RatingChange(ability, amount),
            PushChange(amount),
            Deal(held),
            Discard(held),
            fate,
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_lines_replay_to_the_sheet(table, lourdes, seed):
    chance, played = random.Random(seed), []
    for _ in range(60):
        sheet = sheet_of(fresh(lourdes))
        if played and chance.random() < 0.25:
            undo(by(table.gm), played.pop(chance.randrange(len(played))), partly=True)
        elif effect := fitted(any_effect(chance, sheet), sheet):
            played.append(play(by(table.gm), lourdes, effect))
    lines = lourdes.unfiltered_ledger.order_by("pk")
    assert reduce(lambda sheet, line: applied(line.effect, sheet), lines, Sheet()) == sheet_of(fresh(lourdes))


def test_each_line_keeps_the_number_that_it_left(table, lourdes):
    effects = (PoolChange("fighting", -2), RatingChange("fighting", 1), PushChange(1), Deal(cut("a")))
    played = play(by(table.gm), lourdes, *effects)
    assert [line.after for line in lourdes.unfiltered_ledger.filter(action=played).order_by("pk")] == [
        4,
        7,
        3,
        None,
    ]


def test_if_one_effect_does_not_fit_none_is_written(table, lourdes):
    with pytest.raises(Refusal):
        play(by(table.gm), lourdes, PushChange(1), PoolChange("fighting", -7))
    assert sheet_of(fresh(lourdes)) == sheet_of(lourdes)
    assert not lourdes.unfiltered_ledger.filter(cause="encounter").exists()


def test_undoing_one_spend_leaves_a_later_one(table, lourdes):
    first = play(by(table.player), lourdes, PoolChange("fighting", -2))
    play(by(table.player), lourdes, PoolChange("fighting", -3))
    undo(by(table.gm), first)
    assert sheet_of(fresh(lourdes)).points("fighting") == 3


def test_an_undo_that_no_longer_fits_is_refused_whole_or_done_in_part(table, lourdes):
    spend = play(by(table.player), lourdes, PoolChange("fighting", -3), PushChange(-1))
    play(by(table.gm), lourdes, PoolChange("fighting", 2))
    before = sheet_of(fresh(lourdes))
    with pytest.raises(NoLongerFits) as refused:
        undo(by(table.gm), spend)
    assert [line.effect for line in refused.value.lines] == [PoolChange("fighting", -3)]
    assert sheet_of(fresh(lourdes)) == before
    undo(by(table.gm), spend, partly=True)
    assert sheet_of(fresh(lourdes)) == sheet_of(lourdes)


@pytest.mark.parametrize("method", ["save", "delete"])
def test_a_line_is_never_rewritten(lourdes, method):
    with pytest.raises(TypeError, match="cannot be"):
        getattr(lourdes.unfiltered_ledger.first(), method)()


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (PoolChange("first_aid", -2), "First Aid −2"),
        (RatingChange("health", 1), "Health rating +1"),
        (PushChange(1), "Pushes +1"),
        (Deal(cut("a")), "Takes “Deep cut”"),
        (Discard(cut("a")), "Discards “Deep cut”"),
        (FateChange(Fate.IN_PLAY, Fate.DEAD), "From “In play” to “Dead”"),
    ],
)
def test_every_effect_has_its_words(table, effect, words):
    assert word_effect(effect, table.campaign) == words
