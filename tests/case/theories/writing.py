"""Notes and theories, written through their forms."""

from tests.play.table import text

GROUP, PRIVATE = "everyone", "named"


def theorize(table, who, title, *entries, reach=GROUP, body=""):
    """Gives the theory's key."""
    response = table.send(
        who, "new_theory", title=title, body=body, reach=reach, entries=[one.key for one in entries]
    )
    assert response.status_code == 302, text(response)
    return response.url.split("/")[-2]


def annotate(table, who, entry, body, reach=GROUP):
    """Gives the note's key."""
    response = table.send(who, "add_case_note", entry.key, body=body, reach=reach)
    assert response.status_code == 302, text(response)
    return response.url.split("#note-")[1]


def known(table, title, *names, **fields):
    """An entry that these characters have been given, or with no names the whole scene."""
    entry = table.prepare(title, **fields)
    table.give(entry, *names)
    return entry
