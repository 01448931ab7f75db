"""Words not yet sent. They are their writer's alone, and no part of the game: no lock, no action, no cursor."""
