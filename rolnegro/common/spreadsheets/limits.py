"""How much a file may hold."""

MEGABYTES = 20
MOST_BYTES = MEGABYTES * 1024 * 1024
"""The limit on a file, and on what a workbook unpacks to."""
MOST_SHEETS = 20
MOST_ROWS = 20_000
MOST_COLUMNS = 100
MOST_ENTRIES = 2_000
SHOWN_PROBLEMS = 200
