"""A map's picture: taking it in, and serving each reader only what is clear of their fog."""
