"""What keeps a sheet quick to work out, and short enough for a phone."""

MAX_SECTIONS = 20
MAX_FIELDS = 150
MAX_REMOVED = 300
"""How many removed fields can be put back. The oldest are forgotten."""
MAX_NAME = 40
MAX_NUMBER = 999_999
MAX_TEXT = 2_000
