"""Every write to a scene."""
