"""The free system: rolls and counters of its sheets, and the secrets of the GM's sheets and turn lists."""

import html
import re

from rolnegro.scenes.models import Post, Roll
from tests.soak.people import words
from tests.systems.sombra.gunfights.table import THUGS


def roll_field(player):
    player.send("free rolls", player.scene.form("/post/"), leaves=(Post, Roll), rolled="search")


def move_counter(player):
    form = player.open("move_counter", player.table.keys[player.name], "life").form("/counters/")
    reason = words(player.journal.new_mark(player.circle()))
    player.send("counters moved", form, way=player.random.choice(["-1", "1"]), reason=reason)


def write_on_sheet(gm):
    form = gm.open("edit_free_sheet", gm.table.keys[THUGS[0]]).form("/free/")
    trade, reason = (words(gm.journal.new_mark(gm.circle())) for _ in range(2))
    gm.send("free sheets edited", form, reason=reason, **{"free-trade": trade})


def hide_extra(gm):
    """In the turn list, if one is under way."""
    for address in re.findall(r'href="([^"]*/direct/join/[^"]*)"', gm.scene.text)[:1]:
        form = gm.visit(html.unescape(address)).form(having="hidden_extras")
        gm.send("hidden extras", form, hidden_extras=f"{words(gm.journal.new_mark(gm.circle()))}: 0")
