"""A round reads as a short account, which opens into every step."""

import pytest

from rolnegro.campaigns.models import Campaign
from rolnegro.systems.sombra.fighting.accounts import account
from rolnegro.systems.sombra.gunfights.wording.events import word_event
from rolnegro.transfer.book.xhtml import for_a_book
from sombra.gunfight import events as e
from sombra.gunfight.events import Deed, Did, Hurt
from sombra.sheets import Condition
from sombra.tables import Location, Severity
from tests.sombra.gunfight.test_gunfight_properties import played
from tests.systems.sombra.gunfights.table import HIT

ROUND = e.Round(1, e.RoundStatus.PLAYED)


def told(*events, secret=()):
    return account(events, secret, lambda event: word_event(event, Campaign()))


def texts(sentences):
    return [one.text for one in sentences]


def test_hits_wounds_and_falls_come_first_and_the_misses_are_gathered():
    ending = e.Ended("Nosotras", stopped=False)
    played, after = told(
        ROUND,
        Did("Olga", Deed.MISSES, "Pistola", "Inés"),
        Did("Inés", Deed.TAKES_COVER, "Muro"),
        Did("Ana", Deed.HITS, "Pistola", "Olga"),
        Did("Bruno", Deed.STRIKES, "Porra", "Olga"),
        Did("Olga", Deed.HITS_COVER, "Pistola", "Inés"),
        Hurt("Olga", Location.CHEST, Severity.GRAVE, lethal=True),
        Did("Olga", Deed.IS_STUNNED, number=1),
        Hurt("Olga", Location.HEAD, Severity.TRIVIAL, lethal=False),
        e.Became("Olga", Condition.UNCONSCIOUS),
        Did("", Deed.MISSES, other="Ana"),
        ending,
    )
    assert [(one.text, one.grave) for one in played.leading] == [
        ("Ana hits Olga: a grave wound (chest).", False),
        ("Bruno hits Olga: a knock (head).", False),
        ("Olga falls unconscious.", True),
    ]
    assert texts(played.lesser) == ["Inés takes cover (Muro).", "Misses: Olga ×2 and Someone unseen."]
    assert (after.heading, after.events) == (None, [ending])


def test_a_gun_that_bursts_keeps_its_own_wound():
    [played] = told(
        ROUND,
        Did("Olga", Deed.BACKFIRES, "Pistola"),
        Did("Ana", Deed.HITS, "Pistola", "Olga"),
        Hurt("Olga", Location.HEAD, Severity.LIGHT, lethal=True),
        Hurt("Olga", Location.CHEST, None, lethal=True),
    )
    assert texts(played.leading)[1:] == [
        "Ana hits Olga: no harm done (chest).",
        "Olga takes a light wound (head).",
    ]


def test_the_gm_is_told_which_misses_are_secret():
    unseen = Did("Olga", Deed.MISSES, "Rifle", "Ana")
    [played] = told(ROUND, unseen, Did("Ana", Deed.MISSES, "Pistola", "Bruno"), secret=[unseen])
    assert [(one.text, one.secret) for one in played.lesser] == [
        ("Misses: Ana.", False),
        ("Misses: Olga.", True),
    ]


@pytest.mark.parametrize("seed", range(8))
def test_no_event_is_lost_and_every_wound_is_in_the_short_account(seed):
    for turn in (one for one in played(seed) if one.published):
        events = e.known_to(turn.step.events, ["ana"], gm=False)
        passages = told(*events)
        assert [one for part in passages for one in (part.heading, *part.events) if one] == list(events)
        for part in (one for one in passages if one.heading):
            harms = [one for one in part.events if isinstance(one, Hurt)]
            assert len(part.leading) >= len(harms)
            assert all(any(one.name in text for text in texts(part.leading)) for one in harms)


def test_a_book_tells_a_round_once_with_every_step(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(HIT)
    page = standoff.get("Greta", "scene", standoff.scene).text
    short, full, fold = "Greta hits Matón 1: a light wound", "fires and hits Matón 1", "Step by step"
    assert [page.count(one) for one in (short, full, fold)] == [1, 1, 1]
    assert [for_a_book(page, {}).count(one) for one in (short, full, fold)] == [0, 1, 0]
