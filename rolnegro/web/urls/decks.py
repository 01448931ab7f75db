"""The Injury and Shock decks, and the bestiary."""

from django.urls import include, path

from combat.cards import Harm
from rolnegro.web.views import cards, foes

in_decks = [
    path("", cards.deck, {"harm": Harm.INJURY}, name="decks"),
    path("shocks/", cards.deck, {"harm": Harm.SHOCK}, name="shock_deck"),
    path("cards/new/", cards.edit, name="new_card"),
    path("cards/<slug:key>/", cards.edit, name="edit_card"),
    path("cards/<slug:key>/delete/", cards.delete, name="delete_card"),
    path("foes/", foes.bestiary, name="bestiary"),
    path("foes/new/", foes.edit, name="new_foe"),
    path("foes/<slug:key>/", foes.edit, name="edit_foe"),
    path("foes/<slug:key>/delete/", foes.delete, name="delete_foe"),
]
urlpatterns = [path("c/<slug:campaign>/decks/", include(in_decks))]
