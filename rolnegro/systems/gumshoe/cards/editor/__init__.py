"""The GM's editor of cards and their rules."""
