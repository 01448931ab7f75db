"""Chapters: groups of scenes, each closed with a recap."""
