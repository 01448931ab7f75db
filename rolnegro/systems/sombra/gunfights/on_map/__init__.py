"""A gunfight on its scene's map: the terrain that the rules get, the tokens that follow them, and the drawing."""
