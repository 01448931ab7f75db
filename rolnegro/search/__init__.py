"""Finding posts in a campaign."""
