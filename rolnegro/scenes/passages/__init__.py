"""Passages: parts of a post that only some of its readers get."""
