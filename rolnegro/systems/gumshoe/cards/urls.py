from django.urls import path

from rolnegro.common.routes import Routes
from rolnegro.systems.gumshoe.cards.editor import views as editor
from rolnegro.systems.gumshoe.cards.hands import views as hands

routes = Routes(
    campaign=[
        path("decks/shocks/", editor.shock_deck, name="shock_deck"),
        path("decks/cards/new/", editor.edit, name="new_card"),
        path("decks/cards/<slug:key>/", editor.edit, name="edit_card"),
        path("decks/cards/<slug:key>/delete/", editor.delete, name="delete_card"),
    ],
    scene=[path("hands/", hands.own_hands, name="own_hands")],
    character=[path("cards/<slug:card>/<int:number>/", hands.play_card, name="play_card")],
)
