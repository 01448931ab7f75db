"""Votes: a question in a post, which the characters who read it answer with a tap."""
