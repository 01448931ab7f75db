"""Greta's player writes notes and theories. Her theory for the group links an entry that only she knows."""

from rolnegro.case.theories.actions import Written, add_note, add_theory
from tests.access.roles import PLAYER


def theories(w):
    for name, entry, is_shared in (
        ("group_note", "public_entry", True),
        ("private_note", "public_entry", False),
        ("note_on_gretas_entry", "gretas_entry", True),
    ):
        w.keys[name] = add_note(w.by(PLAYER), w.keys[entry], Written(w.secret(name), is_shared))
    for name, is_shared in (("group_theory", True), ("private_theory", False)):
        written = Written(w.secret(f"{name}_text"), is_shared)
        w.keys[name] = add_theory(
            w.by(PLAYER), w.secret(name), written, w.named("public_entry", "gretas_entry")
        )
