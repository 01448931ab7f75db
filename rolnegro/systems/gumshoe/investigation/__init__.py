"""Investigative abilities: the campaign's list, who has which, and using one to find a clue."""
