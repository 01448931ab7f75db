"""How much a file, and each of its cells, may hold."""

MEGABYTES = 20
MOST_BYTES = MEGABYTES * 1024 * 1024
"""Of the file, and of what a workbook unpacks to."""
MOST_SHEETS = 20
MOST_ROWS = 20_000
MOST_COLUMNS = 100
MOST_ENTRIES = 2_000

# As in the editors, so that whatever comes in can be edited.
CARD_TEXT = 1000
RULE_TEXT = 200
DESCRIPTION = 5000
FOE_NUMBER = 20
FOE_MODIFIERS = 10
