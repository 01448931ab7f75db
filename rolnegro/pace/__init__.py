"""Keeping a game moving: deadlines, absences, standing orders, and whatever is played for the silent."""
