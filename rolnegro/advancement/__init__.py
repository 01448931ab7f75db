"""Advancement: the GM awards points, a player asks to spend them, and the GM approves."""
