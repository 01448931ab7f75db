"""The case file. An entry's title and first part are for whoever is given them, and the rest stays with the GM."""

import re

from rolnegro.scenes.models import Post
from tests.case.table import give, prepare
from tests.play.table import GM
from tests.soak.journal import marks_in
from tests.soak.people import words


def open_case(gm):
    """Before play: one entry that every other player knows, and one that nobody does."""
    table, told = gm.table, gm.table.names[::2]
    known, unknown = (words(gm.journal.new_mark(readers)) for readers in (gm.circle(*told), gm.circle()))
    prepare(table.members[GM], unknown, unknown)
    entry = prepare(table.members[GM], known, known, words(gm.journal.new_mark(gm.circle())))
    give(table.members[GM], entry, table.scene, [table.keys[name] for name in told])


def write_entry(gm):
    knowers, new_mark = gm.circle(), gm.journal.new_mark
    kept = {name: words(new_mark(gm.circle())) for name in ("more", "gm_notes")}
    form = gm.open("new_case_entry").form("/case/new/")
    gm.send("entries", form, readers=knowers, title=words(new_mark(knowers)), **kept)


def give_entry(person):
    """The GM gives one, or a player shares one, with one more player."""
    table = person.table
    for key in _an_entry(person):
        page = person.open("give_case_entry", table.scene, key)
        name = person.random.choice([one for one in table.names if one != person.name])
        _knowers(person, page).add(table.members[name].pk)
        address = {"readers": person.circle(name), "reach": "named", "recipients": [table.keys[name]]}
        person.send("deliveries", page.form(having="parts"), leaves=(Post,), **address)


def write_note(player):
    """A note for the group reaches whoever knows its entry, now or later."""
    for key in _an_entry(player):
        page, is_shared = player.open("case_entry", key), player.random.random() < 0.5
        readers = _knowers(player, page) if is_shared else player.circle()
        player.send(
            "notes", page.form("/notes/"), readers=readers, reach="everyone" if is_shared else "named"
        )


def _an_entry(person):
    """The key of one that they know, if there is any."""
    keys = sorted(set(re.findall(r"/case/entries/(\w+)/", person.open("case").text)))
    return person.random.sample(keys, min(len(keys), 1))


def _knowers(person, page):
    [title] = marks_in(re.search(r"<h1.*?</h1>", page.text, re.DOTALL)[0])
    return person.journal.readers[title]
