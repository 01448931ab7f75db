"""The GM is told when a player leaves."""

import pytest

from rolnegro.characters.actions import casting
from rolnegro.members.actions import seating
from tests.factories import by
from tests.notifications.alerting import Party

pytestmark = pytest.mark.django_db


def test_only_the_gm_hears_of_a_departure_and_only_until_the_character_has_a_player():
    party = Party()
    seating.leave(by(party.greta))
    assert party.read(party.gm) == ["The player of Greta has left the table"]
    assert not any("left" in text for text in party.read(party.lourdes))

    casting.hand_over(by(party.gm), party.keys[party.greta], party.lourdes.key)
    assert party.read(party.gm) == []
