"""Moving a game in: threads copied from Comunidad Umbría."""
