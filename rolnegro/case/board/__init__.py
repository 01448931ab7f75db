"""One picture of how the entries that a reader knows connect."""
