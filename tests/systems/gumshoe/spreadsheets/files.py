"""Files to read, and reading them with the default abilities."""

import io
from pathlib import Path

from openpyxl import Workbook

from rolnegro.common.spreadsheets.files import grids_in
from rolnegro.systems.gumshoe.abilities.ability_list import DEFAULT_ABILITIES
from rolnegro.systems.gumshoe.spreadsheets.columns import LAYOUTS
from rolnegro.systems.gumshoe.spreadsheets.reading import read
from rolnegro.systems.gumshoe.spreadsheets.vocabulary import Vocabulary

SAMPLE = Path(__file__).with_name("cards.csv")
TEXT = SAMPLE.read_text(encoding="utf-8")
DEFAULTS = DEFAULT_ABILITIES
WORDS = Vocabulary(DEFAULTS)


def grids(data):
    return grids_in(io.BytesIO(data.encode() if isinstance(data, str) else data), LAYOUTS.values())


def contents(data, words=WORDS):
    return read(grids(data), words)


def cards_in(data):
    found = contents(data)
    assert found.problems == []
    return [card.entry for card in found.cards]


def workbook(*sheets):
    book, out = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


class Upload:
    """A file for the test client that, unlike a real one, can be sent many times."""

    name = "sheet.csv"

    def __init__(self, data):
        self.data = data

    def read(self):
        return self.data
