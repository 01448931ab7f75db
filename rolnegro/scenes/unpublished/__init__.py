"""Scenes and posts that the GM has ready, and that nobody else can tell exist."""
