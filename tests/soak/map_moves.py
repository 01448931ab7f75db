"""The bank of `tests/maps/bank.py`. Everyone sees its hall, and only the first player its vault, which is red."""

import html
import re
from dataclasses import replace
from io import BytesIO

from PIL import Image

from rolnegro.maps.layout import Point
from rolnegro.maps.state import Token
from rolnegro.scenes.models import Post
from tests.maps.bank import BANK, HALL, VAULT, make_bank
from tests.maps.pictures.files import keep_picture
from tests.play.table import GM
from tests.soak.people import words

PIXELS_IN_A_METRE = 10
LEFT_OF_THE_VAULT = 13


def draw_bank(table):
    picture = Image.new("RGB", (20 * PIXELS_IN_A_METRE, 10 * PIXELS_IN_A_METRE), "white")
    picture.paste("red", (LEFT_OF_THE_VAULT * PIXELS_IN_A_METRE, 0, *picture.size))
    gm = table.members[GM]
    tokens = [
        Token(key, Point(1 + place // 9, 1 + place % 9)) for place, key in enumerate(table.keys.values())
    ]
    clearings = HALL, replace(VAULT, characters=(table.keys[table.names[0]],))
    layout = replace(BANK, picture=keep_picture(gm, picture))
    make_bank(gm, table.scene, *tokens, layout=layout, has_fog=True, clearings=clearings)


def place_token(gm, where=None):
    """In the hall, in the vault, or hidden in the hall."""
    where = where or gm.random.choice(["hall", "vault", "hidden"])
    readers = {"hall": gm.everyone(), "vault": gm.circle(gm.table.names[0]), "hidden": gm.circle()}[where]
    token = {"label": words(gm.journal.new_mark(readers)), "hidden": ["on"] * (where == "hidden")}
    gm.send("tokens", board(gm), do="place", at=_point(gm, in_vault=where == "vault"), **token)


def name_place(gm):
    form = gm.open("mark_map", gm.table.scene, query="?tool=place").form(having="points")
    name = words(gm.journal.new_mark(gm.circle(gm.table.names[0])))
    gm.send("places", form, name=name, points=_point(gm, in_vault=True))


def walk(player):
    player.send("moves on a map", player.scene.form("/post/"), leaves=(Post,), move_to=_point(player))


def look_at_map(player):
    for address in re.findall(r'"([^"]*/map/picture/[^"]*)"', player.scene.text)[:1]:
        with Image.open(BytesIO(player.visit(html.unescape(address)).body)) as picture:
            red, green, _blue = picture.getpixel((picture.width * 9 // 10, picture.height // 2))
        player.trial.count("maps' pictures")
        if red - green > 100 and player.name != player.table.names[0]:
            player.journal.leaks.append(f"member {player.member} was sent the vault's picture")


def board(gm):
    return gm.open("scene_map", gm.table.scene).form("/change/", having="label")


def _point(person, *, in_vault=False):
    left, right = (LEFT_OF_THE_VAULT + 1, 19) if in_vault else (1, 11)
    return f"{person.random.randint(left, right)},{person.random.randint(1, 9)}"
