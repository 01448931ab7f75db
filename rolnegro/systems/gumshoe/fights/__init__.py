"""Group-margin fights."""
