"""How much a card, a foe and a hazard may hold, in the editors and in spreadsheets alike."""

MAX_TEXT_LENGTH = 1000
MAX_PHRASE_LENGTH = 200
MAX_DESCRIPTION_LENGTH = 5000
MAX_NUMBER = 20
MAX_MODIFIERS = 10
