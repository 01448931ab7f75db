"""Showing a `MapView`: as a drawing, in words, and as a field that takes a point."""
