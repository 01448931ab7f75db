"""The front pages: a reader's news, and a campaign's scenes and cover."""
