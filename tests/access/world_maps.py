"""The bank in the harbour, whose vault only Greta has seen, and a map that the GM is preparing in the train."""

from dataclasses import replace

from PIL import Image

from rolnegro.maps.actions import add_blank_sheet
from rolnegro.maps.additions import Move, ShowTheMap
from rolnegro.maps.layout import Cover, Layout, Place, Point
from rolnegro.maps.state import Token
from tests.access.markup import typed
from tests.access.roles import GM, PLAYER
from tests.maps.bank import BANK, COUNTER, ENTRANCE, HALL, SAFE, TILLS, VAULT, make_bank
from tests.maps.pictures.files import keep_picture


def maps(w):
    layout = replace(
        BANK,
        picture=keep_picture(w.members[GM], Image.new("RGB", (40, 20), "tan")),
        places=(
            replace(ENTRANCE, name=w.secret("open_place")),
            Place("safe", w.secret("fogged_place"), SAFE.at),
        ),
        cover=(COUNTER, Cover("sacks", Point(15, 2), Point(15, 4), w.secret("fogged_cover"))),
    )
    tokens = (
        Token(w.keys["greta"], Point(14, 8)),
        Token(w.keys["lourdes"], ENTRANCE.at),
        Token("clerk", TILLS.at, w.secret("open_token")),
        Token("guard", SAFE.at, w.secret("fogged_token")),
        Token("thief", Point(3, 8), w.secret("hidden_token"), hidden=True),
    )
    clearings = HALL, replace(VAULT, characters=(w.keys["greta"],))
    bank = make_bank(
        w.members[GM], w.keys["harbour"], *tokens, layout=layout, has_fog=True, clearings=clearings
    )
    w.keys["map"] = bank.map.key
    w.keys["post_with_the_map"] = w.post(GM, "harbour", typed("El banco."), additions=[ShowTheMap()])
    w.keys["move_under_fog"] = w.post(
        PLAYER, "harbour", typed("Avanzo."), speaker="greta", additions=[Move(Point(18, 8))]
    )
    w.keys["prepared_map"] = add_blank_sheet(
        w.by(GM), w.keys["train"], w.secret("prepared_map"), Layout(9, 3)
    )
