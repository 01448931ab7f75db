"""What a card did to its tokens and its tries is told once, however many marks it took."""

import pytest
from django.utils.translation import override

from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.rules import when
from rolnegro.campaigns.models import Campaign
from rolnegro.systems.gumshoe.cards.wording.played import word_played
from tests.combat.cards.hand import Hand, card


@pytest.mark.parametrize(
    ("effect", "language", "told"),
    [
        (c.AddTokens(2), "en", "put 2 tokens on this card"),
        (c.RemoveTokens(2), "en", "take 2 tokens off this card"),
        (c.RemoveTokens(), "es", "quita 1 contador de esta carta"),
        (c.ClearTokens(), "en", "take 4 tokens off this card"),
        (c.RenewTries(), "en", "everyone may try this card again"),
        (c.ForbidDiscards(), "es", "no puedes descartar otra carta"),
    ],
)
def test_a_change_to_the_card_itself_is_told(effect, language, told):
    rest, piles = t.Story("rest"), when(t.RECEIPT, c.AddTokens(), c.AddTokens(3))
    hand = Hand(card(piles, when(t.OffersTest("health"), c.Shed()), when(rest, effect)))
    (played,) = hand.take_up(1).undergo(rest).play.played
    with override(language):
        assert word_played(played, Campaign()).endswith(f": {told}.")
