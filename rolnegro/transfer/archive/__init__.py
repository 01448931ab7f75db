"""A whole campaign in one file, to take to another server. `docs/reference/archive.md` describes the format."""
