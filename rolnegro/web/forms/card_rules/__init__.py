"""The part of the card editor that writes rules."""
