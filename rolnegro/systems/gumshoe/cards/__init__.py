"""Injury and Shock cards: writing them, holding them and playing them."""
