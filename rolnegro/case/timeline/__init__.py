"""The case in order: as it happened, and as it was learned."""
