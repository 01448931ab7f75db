"""A whole campaign in one file, to take to another server. `docs/archive.md` describes the format."""
