"""Writing a campaign's decks, its bestiary and its catalogue."""
