"""Every write to an encounter."""
