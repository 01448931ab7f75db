"""A group fight, move by move. `engine` plays it, `decisions` says who owes what, `view` who sees what."""
