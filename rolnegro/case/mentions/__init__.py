"""Mentioning an entry in a post, by @Title. To a reader who does not know the entry, that is plain text."""
