"""A whole rule system in one folder, as an example, and as proof that adding one edits nothing else.

A character has one number, Grit. The GM can request a roll against it, or start a race in which it is spent.
`apps.py` lists all that it registers. `proof/` installs it, and plays it through the pages.
Its words are not marked for translation, as a real system's must be.
"""
