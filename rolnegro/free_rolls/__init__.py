"""Dice of any kind, in any post and under any rules."""
