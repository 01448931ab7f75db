"""Rol Negro: role-playing by post, with the rules built in."""
