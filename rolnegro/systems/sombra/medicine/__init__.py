"""Treating and examining wounds outside an encounter."""
