"""Rolls outside an encounter: in a post, on request, or against an opponent."""
