"""People who sign in. Nothing here knows of any game."""
