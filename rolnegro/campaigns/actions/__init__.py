"""Writes to a campaign itself. Founding and unseating reach further, and live in scenes and characters."""
