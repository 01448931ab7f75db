"""Gunfights and melee, round by round."""
